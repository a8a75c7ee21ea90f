// The next step of reasoning from a position, by the rules that give a puzzle its level.

/** @import { Line, Spot } from "./board.js" */
/** @import { Position } from "./position.js" */
import { excludes } from "./board.js";

/**
 * @typedef {object} Step
 * @property {"queen" | "cross"} kind what goes on the spot
 * @property {Spot} spot
 * @property {Line} line for a queen, the line that has no other candidate; for a cross, the line
 *   that a queen on the spot would leave with none
 * @property {Forced[]} forced for a cross, the queens that she would force before that, in order
 *
 * @typedef {object} Forced A queen on the last candidate of a line.
 * @property {Spot} spot
 * @property {Line} line
 */

/**
 * The first step of a short way to the next queen, so that no hint is a cross that leads nowhere.
 * There is none if the rules reach no queen.
 * @param {Position} position
 * @returns {Step | undefined}
 */
export function nextStep(position) {
  /** @type {Step[]} */
  const crosses = [];
  let ahead = position;
  while (!ahead.deadEnd()) {
    const ways = lastCandidates(ahead).map((queen) => wayTo(queen, crosses, position));
    if (ways.length > 0) {
      return ways.reduce((best, way) => (effort(way) < effort(best) ? way : best))[0];
    }
    // A trial is used only when no cell can be ruled out without one.
    const easy = ruledOut(ahead, 0);
    const found = easy.length > 0 ? easy : ruledOut(ahead, Infinity);
    if (found.length === 0) {
      break;
    }
    crosses.push(...found);
    ahead = ahead.without(found.map((step) => step.spot));
  }
  return undefined;
}

/**
 * @param {Position} position
 * @returns {Step[]}
 */
function lastCandidates(position) {
  return position.lines.flatMap((line) => {
    const [spot, other] = position.candidatesIn(line);
    return other ? [] : [{ kind: "queen", spot, line, forced: [] }];
  });
}

/**
 * @param {Position} position
 * @param {number} mostForced
 */
function ruledOut(position, mostForced) {
  return position.candidates.flatMap((spot) => refute(position, spot, mostForced) ?? []);
}

/**
 * Supposes a queen on the spot, and places those that she forces until a line has no candidate.
 * @param {Position} position
 * @param {Spot} spot
 * @param {number} mostForced
 * @returns {Step | undefined}
 */
function refute(position, spot, mostForced) {
  /** @type {Forced[]} */
  const forced = [];
  let ahead = position.place(spot);
  for (let line = ahead.tightestLine(); line; line = ahead.tightestLine()) {
    const [last, other] = ahead.candidatesIn(line);
    if (!last) {
      return shortened({ kind: "cross", spot, line, forced }, position);
    }
    if (other || forced.length === mostForced) {
      break;
    }
    forced.push({ spot: last, line });
    ahead = ahead.place(last);
  }
  return undefined;
}

/**
 * Leaves out the forced queens that the step holds without, from the last to the first.
 * @param {Step} step
 * @param {Position} position
 */
function shortened(step, position) {
  let kept = step;
  for (const queen of [...step.forced].reverse()) {
    const shorter = { ...kept, forced: kept.forced.filter((other) => other !== queen) };
    if (obstacles(shorter, position).length === 0) {
      kept = shorter;
    }
  }
  return kept;
}

/**
 * The candidates that would have to be crossed out before the step holds in this position.
 * @param {Step} step
 * @param {Position} position
 * @returns {Spot[]}
 */
function obstacles({ kind, spot, line, forced }, position) {
  if (kind === "queen") {
    return position.candidatesIn(line).filter((other) => other !== spot);
  }
  // A forced queen accounts for her own spot, and the queens before her for the rest of her line.
  const supposed = [spot, ...forced.map((queen) => queen.spot)];
  return [...forced.map((queen) => queen.line), line].flatMap((each, turn) => {
    const before = supposed.slice(0, turn + 1);
    return position
      .candidatesIn(each)
      .filter((it) => it !== supposed[turn + 1] && !before.some((queen) => excludes(queen, it)));
  });
}

/**
 * The crosses that a queen's step needs, in order, and then that step. The first of them needs no
 * other, so it holds in the position as it stands.
 * @param {Step} queen
 * @param {Step[]} crosses
 * @param {Position} position
 */
function wayTo(queen, crosses, position) {
  const way = [queen];
  const needed = obstacles(queen, position);
  for (const cross of [...crosses].reverse()) {
    if (needed.includes(cross.spot)) {
      way.unshift(cross);
      needed.push(...obstacles(cross, position));
    }
  }
  return way;
}

/**
 * How many queens a player has to imagine.
 * @param {Step[]} way
 */
function effort(way) {
  return way.reduce((sum, step) => sum + 1 + step.forced.length, 0);
}
