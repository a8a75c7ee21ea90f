// A puzzle as it is set: its cells, its lines, and what a queen attacks.

/**
 * @typedef {object} Puzzle What the command writes into the page.
 * @property {number} size
 * @property {number} base the number of the first row and column
 * @property {number} colours 1 or 2
 * @property {string} cells row by row: `.` is free, `*` blocked, and `B` and `W` are given queens
 * @property {string[]} answers drawn like `cells`: none, the only one, or two of several
 *
 * @typedef {object} Spot A cell, for one colour. There is one object for each, so `===` compares.
 * @property {number} cell counted along the rows
 * @property {number} row
 * @property {number} column
 * @property {number} colour 0 is black, or the only colour, and 1 is white
 * @property {[Line, Line]} lines its row and its column
 *
 * @typedef {object} Line A row or a column, for one colour. It needs exactly one queen.
 * @property {number} id its place in `Board.lines`
 * @property {"row" | "column"} kind
 * @property {number} index
 * @property {number} colour
 */

export const COLOURS = ["black", "white"];

export class Board {
  /** @param {Puzzle} puzzle */
  constructor({ size, base, colours, cells, answers }) {
    this.size = size;
    this.base = base;
    this.colours = colours;
    this.cells = cells;
    /** @type {Line[]} */
    this.lines = [];
    /** @type {Spot[]} */
    this.spots = [];
    for (const colour of range(colours)) {
      const rows = range(size).map((index) => this.addLine("row", index, colour));
      const columns = range(size).map((index) => this.addLine("column", index, colour));
      for (const cell of range(size * size)) {
        const [row, column] = [Math.floor(cell / size), cell % size];
        this.spots.push({ cell, row, column, colour, lines: [rows[row], columns[column]] });
      }
    }
    this.given = this.queensOf(cells);
    this.answers = answers.map((answer) => this.queensOf(answer));
    this.hasSeveralAnswers = answers.length > 1;
  }

  /**
   * @param {Line["kind"]} kind
   * @param {number} index
   * @param {number} colour
   */
  addLine(kind, index, colour) {
    const line = { id: this.lines.length, kind, index, colour };
    this.lines.push(line);
    return line;
  }

  /** @param {string} drawing */
  queensOf(drawing) {
    return this.spots.filter(({ cell, colour }) => drawing[cell] === "BW"[colour]);
  }

  /**
   * @param {number} cell
   * @param {number} colour
   */
  spot(cell, colour) {
    return this.spots[colour * this.cells.length + cell];
  }

  /**
   * Whether the cell is the player's to use: not blocked, and with no given queen.
   * @param {Spot} spot
   */
  isFree(spot) {
    return this.cells[spot.cell] === ".";
  }

  /** @param {Line} line */
  freeSpots(line) {
    return this.spots.filter((spot) => spot.lines.includes(line) && this.isFree(spot));
  }
}

/**
 * A queen attacks only her own colour, and not her own cell.
 * @param {Spot} queen
 * @param {Spot} spot
 */
export function attacks(queen, spot) {
  const down = Math.abs(queen.row - spot.row);
  const across = Math.abs(queen.column - spot.column);
  const isInLine = down === 0 || across === 0 || down === across;
  return isInLine && queen.colour === spot.colour && queen !== spot;
}

/**
 * Whether a queen leaves no room for another: she attacks the spot, or stands on its cell.
 * @param {Spot} queen
 * @param {Spot} spot
 */
export function excludes(queen, spot) {
  return queen.cell === spot.cell || attacks(queen, spot);
}

/** @param {number} length */
export function range(length) {
  return [...Array(length).keys()];
}
