@if module@
// Made by queentab @version@. To make it again: @command@

// N-queens answers from tables. A mask is a BigInt, with bit 8 * row + column for each cell.

const COUNTS = [
  @counts@
];
const MASKS = [
  @masks@
];
@end@
const STARTS = [
  @starts@
];
const OPEN = [
  @pairs@
];
// For each cell, the placements that use it: a word for the sizes below 8, and two for size 8.
const ON_CELL = halves([
  @on_cell@
]);
const PARTNERS = halves([
  @partners@
]);
const DEGREES = [
  @degrees@
];
// Writing a BigInt here splits it in two, without making another.
const SPLITTER = new DataView(new ArrayBuffer(8));
@if module@

/**
 * The number of ways to put n queens on the open n x n board.
 * @param {number} n from 0 to @max@
 * @returns {number}
 */
export function count(n) {
  checkSize(n, 0, @max@);
  return COUNTS[n];
}

/**
 * Every placement, in lexicographic order.
 * @param {number} n from @first@ to @last@
 * @returns {bigint[]}
 */
export function masks(n) {
  checkSize(n, @first@, @last@);
  return MASKS.slice(STARTS[n - @first@], STARTS[n - @first@ + 1]);
}

/**
 * The number of placements that avoid the blocked cells.
 * @param {number} n from @first@ to @last@
 * @param {bigint} blocked
 * @returns {number}
 */
export function countSolutions(n, blocked) {
  const [first, second, third] = lostTo(n, blocked);
  return STARTS[n - @first@ + 1] - STARTS[n - @first@] - ones(first) - ones(second) - ones(third);
}
@end@

/**
 * The number of (black, white) pairs of placements that avoid the blocked cells and each other.
 *
 * Pairs are counted among those that are left, or taken from the open board's if fewer are lost.
 * Each placement has a row of its partners: the later ones in its own group, and all in the next.
 * @param {number} n from @first@ to @last@
 * @param {bigint} blocked
 * @returns {number}
 */
@export@function countPairs(n, blocked) {
  const fewer = lostTo(n, blocked);
  const start = STARTS[n - @first@], len = STARTS[n - @first@ + 1] - start;
  const fewAreLost = 2 * (ones(fewer[0]) + ones(fewer[1]) + ones(fewer[2])) < len;
  for (let group = 0; group < 3 && !fewAreLost; group++) {
    fewer[group] ^= lowBits(len - 32 * group);
  }
  let among = 0, degree = 0;
  for (let group = 0; group < 3; group++) {
    const own = fewer[group], next = fewer[(group + 1) % 3];
    for (let rest = own; rest !== 0; rest &= rest - 1) {
      const at = start + 32 * group + lowest(rest);
      among += ones(PARTNERS[2 * at] & own) + ones(PARTNERS[2 * at + 1] & next);
      degree += DEGREES[at];
    }
  }
  return fewAreLost ? OPEN[n - @first@] + 2 * (among - degree) : 2 * among;
}

/**
 * A bit for each placement that uses a blocked cell, in three groups of 32.
 * @param {number} n
 * @param {bigint} blocked
 * @returns {number[]}
 */
function lostTo(n, blocked) {
  checkSize(n, @first@, @last@);
  SPLITTER.setBigUint64(0, blocked, true);
  let first = 0, second = 0, third = 0;
  for (let half = 0; half < 2; half++) {
    for (let rest = SPLITTER.getInt32(4 * half, true); rest !== 0; rest &= rest - 1) {
      const at = 6 * (32 * half + lowest(rest)) + (n < 8 ? 0 : 2);
      first |= ON_CELL[at];
      second |= ON_CELL[at + 1];
      third |= ON_CELL[at + 2];
    }
  }
  if (n === 8) {
    return [first, second, third];
  }
  // The smaller sizes share a word, and each of them starts within its low half.
  const start = STARTS[n - @first@], len = STARTS[n - @first@ + 1] - start;
  const low = first >>> start | second << 1 << 31 - start;
  return [low & lowBits(len), second >>> start & lowBits(len - 32), 0];
}

/**
 * Each word as its low and its high half, since a BigInt is slow to compute with.
 * @param {bigint[]} words
 * @returns {Int32Array}
 */
function halves(words) {
  return Int32Array.from(words.flatMap((word) => [word & 0xffffffffn, word >> 32n]), Number);
}

/**
 * @param {number} len
 * @returns {number}
 */
function lowBits(len) {
  return len >= 32 ? -1 : ~(-1 << Math.max(len, 0));
}

/**
 * @param {number} bits
 * @returns {number}
 */
function lowest(bits) {
  return 31 - Math.clz32(bits & -bits);
}

/**
 * @param {number} bits
 * @returns {number}
 */
function ones(bits) {
  bits = bits - (bits >>> 1 & 0x55555555) | 0;
  bits = (bits & 0x33333333) + (bits >>> 2 & 0x33333333);
  return Math.imul(bits + (bits >>> 4) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/**
 * @param {number} n
 * @param {number} first
 * @param {number} last
 */
function checkSize(n, first, last) {
  if (!Number.isInteger(n) || n < first || n > last) {
    throw new RangeError(`size ${n} is not in ${first}..${last}`);
  }
}
