// Draws the cells of the board: a button for each, with its queen, dots and crosses.

/** @import { Board, Spot } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @import { Report } from "./moves.js" */
/** @import { Mark } from "./position.js" */
/** @import { Step } from "./reasoning.js" */
import { COLOURS, excludes, range } from "./board.js";
import { find } from "./elements.js";
import { Words } from "./words.js";

/**
 * @typedef {object} Look How a cell is drawn.
 * @property {string[]} classes
 * @property {string[]} said what a screen reader says is on it
 * @property {string} [shape] the id of a queen in shapes.svg
 * @property {string} [badge]
 */

export const table = find("#board", HTMLTableElement);

export function cellButtons() {
  return [...table.querySelectorAll("button")];
}

/** @param {Board} board */
export function buildGrid({ size, base }) {
  const numbers = range(size).map((index) => String(index + base));
  const heading = (/** @type {string} */ scope, /** @type {string} */ textContent) =>
    Object.assign(document.createElement("th"), { scope, textContent });
  const cell = find("#cell", HTMLTemplateElement).content;
  table.replaceChildren();
  const corner = document.createElement("td");
  table.insertRow().append(corner, ...numbers.map((number) => heading("col", number)));
  for (const number of numbers) {
    table.insertRow().append(heading("row", number), ...numbers.map(() => cell.cloneNode(true)));
  }
  table.style.setProperty("--size", String(size));
}

/**
 * @param {Game} game
 * @param {number} colour the one being placed: the cells that are closed to it are shaded
 * @param {Mark[]} mistakes those to point out
 * @param {Report | undefined} hint
 */
export function drawGrid(game, colour, mistakes, hint) {
  const step = hint?.step;
  const words = new Words(game.board);
  const grounds = step ? groundsOf(game, step) : [];
  cellButtons().forEach((button, cell) => {
    const spot = game.board.spot(cell, colour);
    const queen = game.queenOn(cell);
    const look = queen ? queenLook(game.board, queen) : emptyLook(game, spot, mistakes);
    if (mistakes.some((mark) => mark.spot === queen)) {
      look.classes.push("wrong");
      look.said.push("a mistake");
      look.badge = "!";
    }
    step?.forced.forEach((forced, turn) => {
      if (forced.spot.cell === cell) {
        look.classes.push("supposed");
        look.shape = COLOURS[forced.spot.colour];
        look.badge = String(turn + 1);
      }
    });

    button.className = look.classes.join(" ");
    button.classList.toggle("badged", look.badge !== undefined);
    button.classList.toggle("hinted", cell === hint?.hinted?.cell);
    button.classList.toggle("ground", grounds.includes(cell));
    button.setAttribute("aria-label", `${words.cell(spot)}: ${look.said.join(", ") || "free"}`);
    find("use", SVGUseElement, button).href.baseVal = look.shape ? `#${look.shape}` : "";
    find(".badge text", SVGTextElement, button).textContent = look.badge ?? "";
  });
}

/**
 * @param {Board} board
 * @param {Spot} queen
 * @returns {Look}
 */
function queenLook(board, queen) {
  const [shape, name] = [COLOURS[queen.colour], new Words(board).queen(queen)];
  return board.isFree(queen)
    ? { classes: [], said: [name], shape }
    : { classes: [], said: [`given ${name}`], shape: `given-${shape}` };
}

/**
 * @param {Game} game
 * @param {Spot} chosen the cell, for the colour being placed
 * @param {Mark[]} mistakes
 * @returns {Look}
 */
function emptyLook(game, chosen, mistakes) {
  const { board } = game;
  if (!board.isFree(chosen)) {
    return { classes: ["blocked"], said: ["blocked"] };
  }
  /** @type {Look} */
  const look = { classes: [], said: [] };
  for (const colour of range(board.colours)) {
    const spot = board.spot(chosen.cell, colour);
    // A cross stays in sight when the cell comes under attack, so that it can be taken back.
    const isCrossed = game.find({ kind: "cross", spot }) !== undefined;
    if (isCrossed || game.attackers(spot).length > 0) {
      look.classes.push(`${isCrossed ? "crossed" : "attacked"}-${COLOURS[colour]}`);
      look.classes.push(...(spot === chosen ? ["closed"] : []));
      look.said.push((isCrossed ? "crossed out" : "attacked") + new Words(board).forColour(spot));
    }
    if (mistakes.some((mark) => mark.spot === spot)) {
      look.classes.push(`wrong-${COLOURS[colour]}`);
      look.said.push("a mistake");
    }
  }
  return look;
}

/**
 * The cells that a step rests on: those of its line, and the queens that close any of them.
 * @param {Game} game
 * @param {Step} step
 */
function groundsOf(game, step) {
  const spots = game.board.freeSpots(step.line);
  const queens = game.queens().filter((queen) => spots.some((spot) => excludes(queen, spot)));
  return [...spots, ...queens].map(({ cell }) => cell);
}
