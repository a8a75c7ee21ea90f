// Checks a hint's sentence against the screen before it. This shares no code with the page: it
// knows only the rules, and what a screen reader says of each cell.

import assert from "node:assert/strict";

/** @typedef {{ row: number, column: number, colour: string }} Piece With one colour, it is "". */

class Screen {
  /** @param {string[]} labels */
  constructor(labels) {
    this.size = Math.sqrt(labels.length);
    this.cells = labels.map((label) => {
      const [, row, column, said] = /^row (\d+), column (\d+): (.*)$/.exec(label) ?? [];
      return { row: +row, column: +column, said };
    });
    /** @type {Piece[]} */
    this.queens = this.cells.flatMap(({ row, column, said }) => {
      const queen = /(black|white)? ?queen/.exec(said);
      return queen ? [{ row, column, colour: queen[1] ?? "" }] : [];
    });
  }

  /** @param {Piece} piece */
  isOpen({ row, column, colour }) {
    const { said } = this.cells[(row - 1) * this.size + column - 1];
    const isHit = (/** @type {Piece} */ queen) =>
      (queen.row === row && queen.column === column) ||
      (queen.colour === colour &&
        (queen.row === row ||
          queen.column === column ||
          queen.row + queen.column === row + column ||
          queen.row - queen.column === row - column));
    const cross = colour ? `crossed out for ${colour}` : "crossed out";
    return said !== "blocked" && !said.includes(cross) && !this.queens.some(isHit);
  }

  /**
   * How many cells are open in a line. One that has its queen needs none, and gives Infinity.
   * @param {string} kind
   * @param {number} number
   * @param {string} colour
   */
  room(kind, number, colour) {
    const isIn = (/** @type {{ row: number, column: number }} */ { row, column }) =>
      (kind === "row" ? row : column) === number;
    return this.queens.some((queen) => queen.colour === colour && isIn(queen))
      ? Infinity
      : this.cells.filter((cell) => isIn(cell) && this.isOpen({ ...cell, colour })).length;
  }
}

const PLACED = new RegExp(
  "^Placed a (?:(?<colour>\\w+) )?queen in row (?<row>\\d+), column (?<column>\\d+): " +
    "it was the last cell left(?: for \\k<colour>)? in (?<kind>row|column) (?<line>\\d+)\\.",
);
const CROSSED = new RegExp(
  "^Crossed out row (?<row>\\d+), column (?<column>\\d+)(?: for (?<colour>\\w+))?: " +
    "a \\k<colour> ?queen there would leave no cell(?: for (?<whose>\\w+))? " +
    "in (?<kind>row|column) (?<line>\\d+)\\.$",
);
const TRIAL = new RegExp(
  "^Suppose a (?:(?<colour>\\w+) )?queen in row (?<row>\\d+), column (?<column>\\d+)\\. " +
    "(?<forced>(?:Then [^.]* has only [^.]*\\. )+)" +
    "Then (?<kind>row|column) (?<line>\\d+) has no cell left(?: for (?<whose>\\w+))?\\. " +
    "So cross out row \\k<row>, column \\k<column>(?: for \\k<colour>)?\\.$",
);
const FORCED = /^Then (row|column) (\d+) has only (?!\1)(?:row|column) (\d+)(?: for (\w+))?$/;

/**
 * Throws unless the hint is true.
 * @param {string[]} labels
 * @param {string} hint
 * @returns {{ rule: string, piece: Piece, forced: Piece[], line: { row: number, column: number }[] }}
 */
export function confirm(labels, hint) {
  const screen = new Screen(labels);
  const said = (PLACED.exec(hint) ?? CROSSED.exec(hint) ?? TRIAL.exec(hint))?.groups;
  assert(said, `this is no reason: ${hint}`);
  const check = (/** @type {boolean} */ holds) => assert(holds, [hint, ...labels].join("\n"));
  const piece = { row: +said.row, column: +said.column, colour: said.colour ?? "" };
  const isInLine = (/** @type {{ row: number, column: number }} */ { row, column }) =>
    (said.kind === "row" ? row : column) === +said.line;
  const line = screen.cells.filter((cell) => isInLine(cell) && !/blocked|given/.test(cell.said));
  check(screen.isOpen(piece));
  if (hint.startsWith("Placed")) {
    check(isInLine(piece) && screen.room(said.kind, +said.line, piece.colour) === 1);
    return { rule: "last", piece, forced: [], line };
  }

  screen.queens.push(piece);
  const sentences = (said.forced ?? "").split(". ").slice(0, -1);
  const forced = sentences.map((sentence) => {
    const [, kind, own, across, colour = ""] = FORCED.exec(sentence) ?? assert.fail(sentence);
    const [row, column] = kind === "row" ? [+own, +across] : [+across, +own];
    const queen = { row, column, colour };
    check(screen.isOpen(queen) && screen.room(kind, +own, colour) === 1);
    screen.queens.push(queen);
    return queen;
  });
  check(screen.room(said.kind, +said.line, said.whose ?? "") === 0);
  return { rule: forced.length > 0 ? "trial" : "empties", piece, forced, line };
}
