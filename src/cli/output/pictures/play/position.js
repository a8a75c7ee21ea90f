// What is left to solve. The hints and the search both work on this.

/** @import { Board, Line, Spot } from "./board.js" */
import { excludes } from "./board.js";

/**
 * @typedef {object} Mark What a player puts on the board.
 * @property {"queen" | "cross"} kind
 * @property {Spot} spot
 */

export class Position {
  /**
   * @param {Line[]} lines those that still lack their queen
   * @param {Spot[]} candidates the spots where a queen may still go
   */
  constructor(lines, candidates) {
    this.lines = lines;
    this.candidates = candidates;
  }

  /**
   * @param {Board} board
   * @param {Mark[]} marks
   */
  static of(board, marks) {
    const free = board.spots.filter((spot) => board.isFree(spot));
    const queens = [...board.given, ...spotsOf(marks, "queen")];
    const start = new Position(board.lines, free).without(spotsOf(marks, "cross"));
    return queens.reduce((position, queen) => position.place(queen), start);
  }

  /** @param {Spot} queen */
  place(queen) {
    return new Position(
      this.lines.filter((line) => line !== queen.lines[0] && line !== queen.lines[1]),
      this.candidates.filter((spot) => !excludes(queen, spot)),
    );
  }

  /** @param {Spot[]} spots */
  without(spots) {
    const others = this.candidates.filter((spot) => !spots.includes(spot));
    return new Position(this.lines, others);
  }

  /**
   * The same, as if the other colour did not have to be placed.
   * @param {number} colour
   */
  only(colour) {
    return new Position(
      this.lines.filter((line) => line.colour === colour),
      this.candidates.filter((spot) => spot.colour === colour),
    );
  }

  /** @param {Line} line */
  candidatesIn(line) {
    return this.candidates.filter(({ lines }) => lines[0] === line || lines[1] === line);
  }

  /** The line with the fewest candidates. There is none once every queen is placed. */
  tightestLine() {
    if (this.lines.length === 0) {
      return undefined;
    }
    const counts = Array(this.lines[this.lines.length - 1].id + 1).fill(0);
    for (const { lines } of this.candidates) {
      counts[lines[0].id]++;
      counts[lines[1].id]++;
    }
    return this.lines.reduce((best, line) => (counts[line.id] < counts[best.id] ? line : best));
  }

  /** A line that lacks its queen and has no cell for her. */
  deadEnd() {
    return this.lines.find((line) => this.candidatesIn(line).length === 0);
  }
}

/**
 * @param {Mark[]} marks
 * @param {Mark["kind"]} kind
 */
export function spotsOf(marks, kind) {
  return marks.filter((mark) => mark.kind === kind).map((mark) => mark.spot);
}

/**
 * A short name, such as `q12b` for a black queen on cell 12.
 * @param {Mark} mark
 */
export function markId({ kind, spot }) {
  return `${kind[0]}${spot.cell}${"bw"[spot.colour]}`;
}
