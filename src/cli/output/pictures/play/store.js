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

/** @typedef {"localStorage" | "sessionStorage"} Store A name, since even getting one may throw. */

/** The number is the version of the format. Games that were kept under it must always open. */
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
  const ids = moves.map((move) => move.map(markId));
  return write("localStorage", gameKey(board), { moves: ids, done });
}

/**
 * Brings a game up to date with the store. A move that could not have been made is left out, and
 * the others are kept.
 * @param {Game} game
 */
export function loadGame(game) {
  const { moves, done } = read("localStorage", gameKey(game.board));
  if (!Array.isArray(moves)) {
    return;
  }
  const replayed = new Game(game.board);
  /** The marks that were left out. Taking one back later must not put it on the board instead. */
  const refused = new Set();
  let standing = 0;
  moves.forEach((ids, index) => {
    const move = [ids].flat().flatMap((id) => parseMark(game.board, id) ?? []);
    const distinct = new Map(move.map((mark) => [markId(mark), mark]));
    const marks = [...distinct.values()].filter((mark) => !refused.delete(markId(mark)));
    if (marks.length > 0 && !tryMove(replayed, marks)) {
      marks.filter((mark) => !replayed.find(mark)).forEach((mark) => refused.add(markId(mark)));
    }
    if (!isIndex(done, moves.length) || index < done) {
      standing = replayed.done;
    }
  });
  game.moves = replayed.moves;
  game.goTo(standing);
}

/**
 * Makes the move unless it breaks a rule, and says whether it did.
 * @param {Game} game
 * @param {Mark[]} move
 */
function tryMove(game, move) {
  game.play(move);
  if (!breaksRules(game)) {
    return true;
  }
  game.moves.pop();
  game.goTo(game.moves.length);
  return false;
}

/**
 * A tab keeps its own settings, in the session's store. A new tab starts from the last choices
 * that were made in any, so only what the player changed is written for all.
 * @param {Board[]} boards
 * @param {Partial<Settings>} changed
 * @returns {boolean} whether it was kept
 */
export function saveSettings(boards, changed) {
  const key = pageKey(boards);
  write("sessionStorage", key, { ...loadSettings(boards), ...changed });
  return write("localStorage", key, { ...read("localStorage", key), ...changed });
}

/**
 * @param {Board[]} boards
 * @returns {Settings}
 */
export function loadSettings(boards) {
  const key = pageKey(boards);
  const kept = { ...read("localStorage", key), ...read("sessionStorage", key) };
  return {
    current: isIndex(kept.current, boards.length) ? kept.current : 0,
    tellsOfMistakes: kept.tellsOfMistakes !== false,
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
 * @param {Store} store
 * @param {string} key
 * @returns {Record<string, unknown>}
 */
function read(store, key) {
  try {
    return { ...JSON.parse(window[store].getItem(key) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * @param {Store} store
 * @param {string} key
 * @param {object} value
 */
function write(store, key, value) {
  try {
    window[store].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
