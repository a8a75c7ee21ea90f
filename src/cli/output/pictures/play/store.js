// Keeps the games in the browser. If the browser refuses, they go on without being kept.
//
// Chromium gives all local files one store, and anything may have written to it. So a key names
// the puzzle by its content, and nothing that is loaded is trusted.

/** @import { Board } from "./board.js" */
/** @import { Mark } from "./position.js" */
import { Game } from "./game.js";
import { markId } from "./position.js";

/**
 * @typedef {object} Settings
 * @property {number} current the index of the puzzle on the screen
 * @property {boolean} tellsOfMistakes
 */

/** The number is the version. A change to what is kept needs a new one. */
const PREFIX = "queentab/1";

/** @param {Board} board */
export function gameKey({ colours, cells }) {
  return `${PREFIX}/game/${colours}/${cells}`;
}

/**
 * @param {Game} game
 * @returns {boolean} whether it was kept
 */
export function saveGame({ board, moves, done }) {
  return write(gameKey(board), { moves: moves.map((move) => move.map(markId)), done });
}

/**
 * Brings a game up to date with the store, unless that holds no moves that could have been made.
 * @param {Game} game
 */
export function loadGame(game) {
  const { moves, done } = read(gameKey(game.board));
  if (!Array.isArray(moves) || !isIndex(done, moves.length + 1)) {
    return;
  }
  const replayed = new Game(game.board);
  for (const ids of moves) {
    const move = Array.isArray(ids) ? ids.flatMap((id) => parseMark(game.board, id) ?? []) : [];
    replayed.play(move);
    if (move.length === 0 || move.length !== ids.length || breaksRules(replayed)) {
      return;
    }
  }
  game.moves = replayed.moves;
  game.goTo(done);
}

/**
 * @param {Board[]} boards
 * @param {Settings} settings
 */
export function saveSettings(boards, settings) {
  return write(pageKey(boards), settings);
}

/**
 * @param {Board[]} boards
 * @returns {Settings}
 */
export function loadSettings(boards) {
  const { current, tellsOfMistakes } = read(pageKey(boards));
  return {
    current: isIndex(current, boards.length) ? current : 0,
    tellsOfMistakes: tellsOfMistakes !== false,
  };
}

/**
 * A page is known by a hash (FNV-1a) of its puzzles, which may be a thousand.
 * @param {Board[]} boards
 */
function pageKey(boards) {
  let hash = 0x811c9dc5;
  for (const symbol of boards.map(gameKey).join()) {
    hash = Math.imul(hash ^ symbol.charCodeAt(0), 0x01000193);
  }
  return `${PREFIX}/page/${hash >>> 0}`;
}

/**
 * The reverse of `markId`.
 * @param {Board} board
 * @param {unknown} id
 * @returns {Mark | undefined}
 */
function parseMark(board, id) {
  const match = typeof id === "string" && /^([qc])(\d+)([bw])$/.exec(id);
  if (!match || Number(match[2]) >= board.cells.length) {
    return undefined;
  }
  const spot = board.spot(Number(match[2]), "bw".indexOf(match[3]));
  const kind = match[1] === "q" ? "queen" : "cross";
  return spot && board.isFree(spot) ? { kind, spot } : undefined;
}

/** @param {Game} game */
function breaksRules(game) {
  const queens = game.marks.filter(({ kind }) => kind === "queen");
  return queens.some(
    ({ spot }) =>
      game.attackers(spot).length > 0 ||
      game.queenOn(spot.cell) !== spot ||
      game.find({ kind: "cross", spot }),
  );
}

/**
 * @param {unknown} value
 * @param {number} length
 * @returns {value is number}
 */
function isIndex(value, length) {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value < length;
}

/**
 * @param {string} key
 * @returns {Record<string, unknown>}
 */
function read(key) {
  try {
    return { ...JSON.parse(localStorage.getItem(key) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @param {object} value
 */
function write(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
