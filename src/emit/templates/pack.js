// Made by queentab @version@. To make it again: @command@

// Queens puzzles, numbered from 0. A mask is a BigInt, with bit 8 * row + column for each cell.
// Colour 0 is black and 1 is white; with one colour, the queens are black. A puzzle or a size that
// does not exist is a RangeError.

// A record for each puzzle. Its first byte is the size, plus 16 times the level. Then come eight
// with the blocked cells of each row, and for each colour eight with the queen of each row: 8 times
// her turn, plus her column, or 0 for none. Given queens have turn 1, and the rest follow in the
// order of reasoning.
const RECORDS = [
  @records@
];
const RECORD_LENGTH = @record_len@;
const FIRST_COLUMN = 0x0101010101010101n;

/**
 * How many puzzles there are.
 * @returns {number}
 */
export function puzzles() {
  return RECORDS.length / RECORD_LENGTH;
}

/**
 * The number of rows and of columns.
 * @param {number} i
 * @returns {number}
 */
export function puzzleSize(i) {
  return record(i)[0] % 16;
}

/**
 * 1 for easy, 2 for medium and 3 for hard.
 * @param {number} i
 * @returns {number}
 */
export function puzzleLevel(i) {
  return record(i)[0] >> 4;
}

/**
 * The cells on which no queen may stand.
 * @param {number} i
 * @returns {bigint}
 */
export function puzzleBlocked(i) {
  return record(i).slice(1, 9).reduceRight((below, row) => below << 8n | BigInt(row), 0n);
}

/**
 * The queens of a colour that stand on the board from the start.
 * @param {number} i
 * @param {number} colour
 * @returns {bigint}
 */
export function puzzleGiven(i, colour) {
  return maskOf(queensOf(i).filter((queen) => queen.turn === 1), colour);
}

/**
 * All the queens of a colour in the one answer, the given ones too.
 * @param {number} i
 * @param {number} colour
 * @returns {bigint}
 */
export function puzzleAnswer(i, colour) {
  return maskOf(queensOf(i), colour);
}

/**
 * The cells of the n x n board that these queens attack. A queen does not attack her own cell, so
 * those in the result are attacked by another.
 * @param {number} n from 1 to 8
 * @param {bigint} queens
 * @returns {bigint}
 */
export function attacked(n, queens) {
  if (!Number.isInteger(n) || n < 1 || n > 8) {
    throw new RangeError(`size ${n} is not in 1..8`);
  }
  const board = BigInt.asUintN(8 * n, FIRST_COLUMN * BigInt(2 ** n - 1));
  const own = queens & board;
  let left = own, right = own, cells = 0n;
  for (let distance = 1n; distance < n; distance++) {
    left = (left & ~FIRST_COLUMN) >> 1n;
    right = right << 1n & 0xfen * FIRST_COLUMN;
    const three = left | own | right;
    cells |= left | right | three << 8n * distance | three >> 8n * distance;
  }
  return cells & board;
}

/**
 * What to do next, as 8 * row + column, plus 64 for white. With 128 added, it is a wrong queen to
 * take back, and otherwise the next one in the order of reasoning. -1 once the puzzle is solved.
 * The given queens may be in the masks or not.
 * @param {number} i
 * @param {bigint} black
 * @param {bigint} white
 * @returns {number}
 */
export function puzzleHint(i, black, white) {
  const queens = queensOf(i);
  const placed = BigInt.asUintN(64, black) | white << 64n;
  const isPlaced = (/** @type {number} */ cell) => (placed >> BigInt(cell) & 1n) === 1n;
  for (let cell = 0; cell < 128; cell++) {
    if (isPlaced(cell) && !queens.some((queen) => queen.cell === cell)) {
      return 128 + cell;
    }
  }
  return queens.find(({ turn, cell }) => turn > 1 && !isPlaced(cell))?.cell ?? -1;
}

/**
 * @param {number} i
 * @returns {number[]}
 */
function record(i) {
  if (!Number.isInteger(i) || i < 0 || i >= puzzles()) {
    throw new RangeError(`puzzle ${i} is not in 0..${puzzles() - 1}`);
  }
  return RECORDS.slice(RECORD_LENGTH * i, RECORD_LENGTH * (i + 1));
}

/**
 * The queens by their turns. A cell is 8 * row + column, plus 64 for white.
 * @param {number} i
 * @returns {{ turn: number, cell: number }[]}
 */
function queensOf(i) {
  const queens = record(i).slice(9)
    .map((byte, line) => ({ turn: byte >> 3, cell: 8 * line + byte % 8 }));
  return queens.filter(({ turn }) => turn > 0).sort((one, other) => one.turn - other.turn);
}

/**
 * @param {{ cell: number }[]} queens
 * @param {number} colour
 * @returns {bigint}
 */
function maskOf(queens, colour) {
  const own = queens.filter(({ cell }) => cell < 64 === (colour === 0));
  return own.reduce((mask, { cell }) => mask | 1n << BigInt(cell % 64), 0n);
}
