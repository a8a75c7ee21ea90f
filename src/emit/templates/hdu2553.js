// Made by queentab @version@. To make it again: @command@

// The number of ways to put n queens on the open n x n board.
const COUNTS = [
  @counts@
];

/**
 * @param {string[]} words
 * @param {number[]} answers
 * @returns {string | void} why it stopped early
 */
function solve(words, answers) {
  for (const word of words) {
    if (!/^\d+$/.test(word) || Number(word) > @max@) {
      return `expected a size from 1 to @max@, found ${word}`;
    }
    if (Number(word) === 0) {
      break;
    }
    answers.push(COUNTS[Number(word)]);
  }
}

@main@
