// The state of a game. It knows what a queen attacks, and all the reasoning is in the steps.

/**
 * @typedef {object} Spot A cell, counted along the rows from 0, and a colour: 0 is black.
 * @property {number} cell
 * @property {number} colour
 *
 * @typedef {object} Reason
 * @property {boolean} places whether the spot gets a queen, or is ruled out
 * @property {string} text
 * @property {number} [row] the line that it is about, if that is a row
 * @property {number} [column]
 * @property {Spot[]} forced the queens that a queen on the spot would force
 *
 * @typedef {Spot & Reason} Step
 *
 * @typedef {object} Puzzle
 * @property {number} size
 * @property {number} base the number of the first row and column
 * @property {number} colours
 * @property {string} cells `.` is free, `*` blocked, and `B` and `W` are given queens
 * @property {string} task what to do
 * @property {Step[] | null} steps null unless there is exactly one answer
 *
 * @typedef {object} Position
 * @property {Spot[]} queens
 * @property {Spot[]} crosses
 */

const COLOURS = ["black", "white"];

/** One puzzle, and the positions that the player has been through. */
class Game {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    const spots = [...puzzle.cells].map((symbol, cell) => ({ cell, colour: "BW".indexOf(symbol) }));
    /** @type {Position} */
    this.start = { queens: spots.filter(({ colour }) => colour >= 0), crosses: [] };
    this.now = this.start;
    /** @type {Position[]} */
    this.past = [];
  }

  /** @param {Partial<Position>} change */
  move(change) {
    this.past.push(this.now);
    this.now = { ...this.now, ...change };
  }

  /**
   * @param {"queens" | "crosses"} kind
   * @param {Spot} spot
   */
  toggle(kind, { cell, colour }) {
    const old = this.now[kind];
    const others = old.filter((spot) => spot.cell !== cell || spot.colour !== colour);
    this.move({ [kind]: others.length < old.length ? others : [...old, { cell, colour }] });
  }

  /** @param {number} cell */
  rowAndColumn(cell) {
    return [Math.floor(cell / this.puzzle.size), cell % this.puzzle.size];
  }

  /** @param {number} cell */
  name(cell) {
    const [row, column] = this.rowAndColumn(cell).map((at) => at + this.puzzle.base);
    return `row ${row}, column ${column}`;
  }

  /** @param {number} colour */
  queenName(colour) {
    return this.puzzle.colours === 1 ? "queen" : `${COLOURS[colour]} queen`;
  }

  /** @param {number} cell */
  queenOn(cell) {
    return this.now.queens.find((queen) => queen.cell === cell);
  }

  /** @param {Spot} spot */
  attackers(spot) {
    const [row, column] = this.rowAndColumn(spot.cell);
    return this.now.queens.filter((queen) => {
      const [queenRow, queenColumn] = this.rowAndColumn(queen.cell);
      const [down, across] = [Math.abs(queenRow - row), Math.abs(queenColumn - column)];
      const isInLine = down === 0 || across === 0 || down === across;
      return isInLine && queen.colour === spot.colour && queen.cell !== spot.cell;
    });
  }

  /** @param {Spot} spot */
  isOpen(spot) {
    const isEmpty = !this.queenOn(spot.cell) && !includes(this.now.crosses, spot);
    return isEmpty && this.attackers(spot).length === 0;
  }

  missing() {
    return this.puzzle.size * this.puzzle.colours - this.now.queens.length;
  }

  isSolved() {
    return this.missing() === 0 && this.now.queens.every((queen) => !this.attackers(queen).length);
  }

  /** The queens that the answer lacks, and the crosses on cells that it uses. */
  mistakes() {
    if (!this.puzzle.steps) {
      return { queens: [], crosses: [] };
    }
    const answer = [...this.start.queens, ...this.puzzle.steps.filter((step) => step.places)];
    const { queens, crosses } = this.now;
    return {
      queens: queens.filter((queen) => !includes(answer, queen)),
      crosses: crosses.filter((cross) => includes(answer, cross) && !includes(queens, cross)),
    };
  }

  /** Without mistakes, the player has done all the steps before this one, so its reason holds. */
  nextStep() {
    return this.puzzle.steps?.find((step) => this.isOpen(step));
  }
}

/**
 * @param {Spot[]} spots
 * @param {Spot} spot
 */
function includes(spots, spot) {
  return spots.some(({ cell, colour }) => cell === spot.cell && colour === spot.colour);
}

