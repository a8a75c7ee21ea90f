// Which of a player's marks leave the puzzle without an answer.

/** @import { Board, Spot } from "./board.js" */
/** @import { Mark } from "./position.js" */
import { range } from "./board.js";
import { Position, markId, spotsOf } from "./position.js";

/** @typedef {Spot[] | "none" | "unknown"} Outcome An answer's queens, or why there are none. */

/** A search gives up after placing this many queens, so that the page never hangs. */
const PATIENCE = 100000;

export class Answers {
  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.known = [...board.answers];
    /** @type {Map<string, Outcome>} */
    this.searched = new Map();
  }

  /**
   * The marks that no answer shares with the right ones before them.
   * @param {Mark[]} marks
   */
  mistakes(marks) {
    /** @type {Mark[]} */
    const right = [];
    for (const mark of marks) {
      // On a board with no answer, the fault is not the player's.
      if (this.known.length === 0 || this.fitting([...right, mark]) !== "none") {
        right.push(mark);
      }
    }
    return marks.filter((mark) => !right.includes(mark));
  }

  /**
   * An answer that has these queens, and none on these crosses.
   * @param {Mark[]} marks
   * @returns {Outcome}
   */
  fitting(marks) {
    const known = this.known.find((answer) =>
      marks.every(({ kind, spot }) => answer.includes(spot) === (kind === "queen")),
    );
    if (known || !this.board.hasSeveralAnswers) {
      return known ?? "none";
    }
    const key = marks.map(markId).join();
    const outcome = this.searched.get(key) ?? this.search(marks);
    this.searched.set(key, outcome);
    return outcome;
  }

  /**
   * @param {Mark[]} marks
   * @returns {Outcome}
   */
  search(marks) {
    const { colours, given } = this.board;
    const position = Position.of(this.board, marks);
    // If one colour alone cannot be finished, that is much quicker to find out by itself.
    const isStuck = (/** @type {number} */ colour) => complete(position.only(colour)) === "none";
    const rest = colours > 1 && range(colours).some(isStuck) ? "none" : complete(position);
    if (typeof rest === "string") {
      return rest;
    }
    const answer = [...given, ...spotsOf(marks, "queen"), ...rest];
    this.known.push(answer);
    return answer;
  }
}

/**
 * Finds the missing queens by backtracking, always in the line with the fewest candidates.
 * @param {Position} position
 * @returns {Outcome}
 */
function complete(position, budget = { left: PATIENCE }) {
  const line = position.tightestLine();
  if (!line) {
    return [];
  }
  for (const queen of position.candidatesIn(line)) {
    const rest = budget.left-- > 0 ? complete(position.place(queen), budget) : "unknown";
    if (rest !== "none") {
      return rest === "unknown" ? rest : [queen, ...rest];
    }
  }
  return "none";
}
