// Draws the lines that lie over the board: attacks, and frames around rows and columns.

/** @import { Line, Spot } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @import { Step } from "./reasoning.js" */
import { attacks } from "./board.js";
import { find } from "./elements.js";

/** One unit of it is a cell. */
export const overlay = find("#overlay", SVGSVGElement);

/**
 * Frames a dead end and the line of a hint, and shows how the supposed queens would empty that.
 * @param {Game} game
 * @param {Step | undefined} step
 */
export function drawReason(game, step) {
  const { size } = game.board;
  const position = game.position();
  const deadEnd = position.deadEnd();
  overlay.setAttribute("viewBox", `0 0 ${size} ${size}`);
  drawPath("dead-end", deadEnd ? [frame(deadEnd, size)] : []);
  drawPath("reason", step ? [frame(step.line, size)] : []);

  const supposed = step ? [step, ...step.forced].map(({ spot }) => spot) : [];
  const lost = step ? position.candidatesIn(step.line) : [];
  const rays = lost.flatMap((spot) => {
    const queen = supposed.find((each) => attacks(each, spot));
    return queen ? [ray(queen, spot)] : [];
  });
  drawPath("supposed-attack", rays);
}

/**
 * Shows what the queen on a spot's cell attacks, or else who attacks the spot.
 * @param {Game} game
 * @param {Spot | undefined} spot
 */
export function drawAttacks(game, spot) {
  const queen = spot && game.queenOn(spot.cell);
  if (queen) {
    drawPath("attack", star(queen, game.board.size));
  } else {
    drawPath("attack", spot ? game.attackers(spot).map((attacker) => ray(attacker, spot)) : []);
  }
}

/**
 * Frames the row and the column of a cell, which a finger does not cover as it does the cell.
 * @param {Game} game
 * @param {Spot | undefined} spot
 */
export function drawAim(game, spot) {
  drawPath("aim", spot?.lines.map((line) => frame(line, game.board.size)) ?? []);
}

/**
 * @param {string} name
 * @param {string[]} pieces
 */
function drawPath(name, pieces) {
  find(`.${name}`, SVGPathElement, overlay).setAttribute("d", pieces.join(""));
}

/**
 * @param {Line} line
 * @param {number} size
 */
function frame({ kind, index }, size) {
  return kind === "row" ? `M0 ${index}h${size}v1H0z` : `M${index} 0v${size}h1V0z`;
}

/**
 * @param {Spot} from
 * @param {Spot} to
 */
function ray(from, to) {
  return `M${middle(from)}L${middle(to)}`;
}

/**
 * @param {Spot} queen
 * @param {number} size
 */
function star(queen, size) {
  const directions = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y]));
  return directions
    .filter(([x, y]) => x !== 0 || y !== 0)
    .map(([x, y]) => `M${middle(queen)}m${x / 2} ${y / 2}l${x * size} ${y * size}`);
}

/** @param {Spot} spot */
function middle({ row, column }) {
  return `${column + 0.5},${row + 0.5}`;
}
