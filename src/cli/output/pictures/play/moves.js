// What a player can do to a game. Each function changes the game, and reports what it did.

/** @import { Spot } from "./board.js" */
/** @import { Game } from "./game.js" */
/** @import { Mark } from "./position.js" */
/** @import { Step } from "./reasoning.js" */
import { nextStep } from "./reasoning.js";
import { Words } from "./words.js";

/**
 * @typedef {object} Report
 * @property {string} text
 * @property {boolean} [isWarning]
 * @property {Spot} [hinted] the spot that a hint changed
 * @property {Step} [step] the reasoning of that hint
 */

/**
 * Puts a queen or a cross on a spot, or takes it back. A tool takes back only its own kind of mark.
 * @param {Game} game
 * @param {Mark} mark
 * @param {boolean} tellsOfMistakes
 * @returns {Report}
 */
export function useTool(game, mark, tellsOfMistakes) {
  const words = new Words(game.board);
  const { kind, spot } = mark;
  const queen = game.queenOn(spot.cell);
  const [attacker] = game.attackers(spot);
  if (!game.board.isFree(spot)) {
    const given = `The queen in ${words.cell(spot)} is given, and stays.`;
    return { text: queen ? given : `No queen may stand in ${words.cell(spot)}.` };
  }
  if (queen && (kind === "cross" || queen !== spot)) {
    const tool = `the Queen tool${words.forColour(queen)}`;
    return {
      text: `The ${words.mark({ kind: "queen", spot: queen })} is taken back only by ${tool}.`,
    };
  }
  if (game.find(mark)) {
    game.play([mark]);
    return { text: `Took back the ${words.mark(mark)}.` };
  }
  if (attacker) {
    const text = `The ${words.mark({ kind: "queen", spot: attacker })} attacks ${words.cell(spot)}.`;
    return { text, isWarning: kind === "queen" };
  }

  const replaced = game.find({ kind: "cross", spot });
  game.play(replaced ? [replaced, mark] : [mark]);
  if (tellsOfMistakes && game.mistakes().includes(mark)) {
    return { text: words.mistake(mark), isWarning: true };
  }
  const left = kind === "queen" && game.missing() > 0 ? ` ${game.missing()} to go.` : "";
  const isUnsure = tellsOfMistakes && game.answers.fitting(game.marks) === "unknown";
  const doubt = isUnsure ? " The page cannot tell whether that is right." : "";
  return { text: `${words.made(mark)}.${left}${doubt}` };
}

/**
 * Takes back a mistake, or else makes the next move that the position on the screen allows.
 * @param {Game} game
 * @returns {Report}
 */
export function giveHint(game) {
  const words = new Words(game.board);
  if (game.board.answers.length === 0) {
    return { text: words.task() };
  }
  if (game.isSolved()) {
    return { text: "Every queen is placed." };
  }
  const wrong = game.mistakes().pop();
  if (wrong) {
    game.play([wrong]);
    const text = `${words.mistake(wrong)} That move is taken back.`;
    return { text, isWarning: true, hinted: wrong.spot };
  }
  const step = nextStep(game.position());
  if (!step) {
    return readOut(game);
  }
  game.play([{ kind: step.kind, spot: step.spot }]);
  return { text: words.step(step), hinted: step.spot, step };
}

/**
 * Where the rules do not help, a queen from an answer does.
 * @param {Game} game
 * @returns {Report}
 */
function readOut(game) {
  const answer = game.answers.fitting(game.marks);
  if (typeof answer === "string") {
    return { text: "The page finds no next queen, and cannot tell whether your moves are right." };
  }
  const [spot] = answer.filter((queen) => !game.queenOn(queen.cell));
  /** @type {Mark} */
  const mark = { kind: "queen", spot };
  game.play([mark]);
  const made = new Words(game.board).made(mark);
  const source = game.board.hasSeveralAnswers ? "one answer that fits your moves" : "the answer";
  return { text: `${made}: the rules lead to no queen, but ${source} has her.`, hinted: spot };
}

/**
 * @param {Game} game
 * @returns {Report}
 */
export function undo(game) {
  if (game.done === 0) {
    return { text: "There is nothing to undo." };
  }
  return { text: `Undo ${travel(game, game.done - 1)}.` };
}

/**
 * @param {Game} game
 * @returns {Report}
 */
export function redo(game) {
  if (game.done === game.moves.length) {
    return { text: "There is nothing to redo." };
  }
  return { text: `Redo ${travel(game, game.done + 1)}.` };
}

/**
 * Undoes or redoes moves until this many stand, and says what that did to the board.
 * @param {Game} game
 * @param {number} done
 */
function travel(game, done) {
  const before = game.marks;
  game.goTo(done);
  const gone = before.filter((mark) => !game.find(mark));
  const come = game.marks.filter((mark) => !before.includes(mark));
  return new Words(game.board).change(gone, come);
}

/**
 * Clearing the board is one move, so it can be undone like any other.
 * @param {Game} game
 * @returns {Report}
 */
export function startAgain(game) {
  // Another tab may have emptied the board while this one asked the question.
  if (game.marks.length === 0) {
    return { text: "The board is already empty." };
  }
  game.play(game.marks);
  return { text: "Cleared the board. Undo brings your moves back." };
}
