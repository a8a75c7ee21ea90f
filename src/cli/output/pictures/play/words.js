// Cells, lines and reasons in words that a child can follow.

/** @import { Board, Line, Spot } from "./board.js" */
/** @import { Mark } from "./position.js" */
/** @import { Step } from "./reasoning.js" */
import { COLOURS } from "./board.js";

/** The words for one board: it decides how rows are numbered, and whether colours are named. */
export class Words {
  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** @param {Spot} spot */
  cell({ row, column }) {
    return `row ${row + this.board.base}, column ${column + this.board.base}`;
  }

  /** @param {Line} line */
  line({ kind, index }) {
    return `${kind} ${index + this.board.base}`;
  }

  /** @param {Spot | Line} owner */
  forColour({ colour }) {
    return this.board.colours === 1 ? "" : ` for ${COLOURS[colour]}`;
  }

  /** @param {Spot} spot */
  queen({ colour }) {
    return this.board.colours === 1 ? "queen" : `${COLOURS[colour]} queen`;
  }

  /**
   * Such as "black queen in row 1, column 2", or "cross for white in row 1, column 2".
   * @param {Mark} mark
   */
  mark({ kind, spot }) {
    const thing = kind === "queen" ? this.queen(spot) : `cross${this.forColour(spot)}`;
    return `${thing} in ${this.cell(spot)}`;
  }

  /** @param {Mark} mark */
  made({ kind, spot }) {
    return kind === "queen"
      ? `Placed a ${this.mark({ kind, spot })}`
      : `Crossed out ${this.cell(spot)}${this.forColour(spot)}`;
  }

  /**
   * What a tap on a small cell will do, once it is confirmed.
   * @param {Mark} mark
   */
  chosen({ kind, spot }) {
    const tool = kind === "queen" ? "Queen" : "Cross";
    return `Chosen: ${this.cell(spot)}, with the ${tool} tool${this.forColour(spot)}.`;
  }

  /**
   * How the board changed, such as "took back the queen in row 1, column 2".
   * @param {Mark[]} gone
   * @param {Mark[]} come
   */
  change(gone, come) {
    const named = (/** @type {string} */ verb, /** @type {Mark[]} */ marks) => {
      const what = marks.length > 1 ? [`${marks.length} marks`] : marks.map((it) => this.mark(it));
      return what.map((it) => `${verb} the ${it}`);
    };
    return [...named("took back", gone), ...named("put back", come)].join(", and ");
  }

  /**
   * A trial reads as in `queentab explain`, with a sentence for each forced queen.
   * @param {Step} step
   */
  step(step) {
    const [line, whose] = [this.line(step.line), this.forColour(step.line)];
    const [queen, cell] = [this.queen(step.spot), this.cell(step.spot)];
    if (step.kind === "queen") {
      return `${this.made(step)}: it was the last cell left${whose} in ${line}.`;
    }
    if (step.forced.length === 0) {
      return `${this.made(step)}: a ${queen} there would leave no cell${whose} in ${line}.`;
    }
    const forced = step.forced.map(({ spot, line }) => {
      const across = spot.lines[line.kind === "row" ? 1 : 0];
      return `Then ${this.line(line)} has only ${this.line(across)}${this.forColour(spot)}.`;
    });
    return [
      `Suppose a ${queen} in ${cell}.`,
      ...forced,
      `Then ${line} has no cell left${whose}.`,
      `So cross out ${cell}${this.forColour(step.spot)}.`,
    ].join(" ");
  }

  /** @param {Mark} mark */
  mistake(mark) {
    const { hasSeveralAnswers } = this.board;
    const has = mark.kind === "queen" ? "no" : "a";
    const why = hasSeveralAnswers
      ? "no answer fits both that and your earlier moves"
      : `the answer has ${has} ${this.queen(mark.spot)} there`;
    return `The ${this.mark(mark)} is a mistake: ${why}.`;
  }

  /** @param {Line} line */
  deadEnd(line) {
    return `Dead end: ${this.line(line)} has no cell left${this.forColour(line)}.`;
  }

  task() {
    const { colours, answers, hasSeveralAnswers } = this.board;
    if (answers.length === 0) {
      return "This board has no answer.";
    }
    const task =
      colours === 1
        ? "Each row and column needs one queen, and no two may share a diagonal."
        : "Each row and column needs a black and a white queen. Each attacks only her own colour.";
    return hasSeveralAnswers ? `${task} This board has several answers, and any will do.` : task;
  }
}
