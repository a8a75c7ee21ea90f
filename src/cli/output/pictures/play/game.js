// One puzzle, and the moves that the player has made on it.

/** @import { Board, Spot } from "./board.js" */
/** @import { Mark } from "./position.js" */
import { Answers } from "./answers.js";
import { attacks } from "./board.js";
import { Position, spotsOf } from "./position.js";

/** @typedef {Mark[]} Move Each of its marks is taken back if it is there, and added if not. */

export class Game {
  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.answers = new Answers(board);
    /** @type {Move[]} */
    this.moves = [];
    /** How many of the moves stand. The rest were undone, and can be redone. */
    this.done = 0;
    /** @type {Mark[]} What the moves have left on the board, oldest first. */
    this.marks = [];
  }

  /** @param {Move} move */
  play(move) {
    this.moves.splice(this.done, Infinity, move);
    this.done++;
    move.forEach((mark) => this.toggle(mark));
  }

  /**
   * Undoes or redoes moves, until this many stand.
   * @param {number} done
   */
  goTo(done) {
    this.done = done;
    this.marks = [];
    for (const mark of this.moves.slice(0, done).flat()) {
      this.toggle(mark);
    }
  }

  /** @param {Mark} mark */
  toggle(mark) {
    const old = this.find(mark);
    this.marks = old ? this.marks.filter((other) => other !== old) : [...this.marks, mark];
  }

  /** @param {Mark} mark */
  find({ kind, spot }) {
    return this.marks.find((mark) => mark.kind === kind && mark.spot === spot);
  }

  queens() {
    return [...this.board.given, ...spotsOf(this.marks, "queen")];
  }

  /** @param {number} cell */
  queenOn(cell) {
    return this.queens().find((queen) => queen.cell === cell);
  }

  /** @param {Spot} spot */
  attackers(spot) {
    return this.queens().filter((queen) => attacks(queen, spot));
  }

  position() {
    return Position.of(this.board, this.marks);
  }

  mistakes() {
    return this.answers.mistakes(this.marks);
  }

  missing() {
    return this.board.size * this.board.colours - this.queens().length;
  }

  /** A player cannot place a queen that is attacked, but given queens may attack each other. */
  isSolved() {
    return this.missing() === 0 && this.board.answers.length > 0;
  }
}
