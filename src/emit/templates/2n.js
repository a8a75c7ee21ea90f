// Made by queentab @version@. To make it again: @command@

@tables@

/**
 * @param {string[]} words
 * @param {number[]} answers
 * @returns {string | void} why it stopped early
 */
function solve(words, answers) {
  for (let at = 0, board = 1; at < words.length && words[at] !== "0"; board++) {
    if (!/^[1-@last@]$/.test(words[at])) {
      return `board ${board}: expected a size from 1 to @last@`;
    }
    const n = Number(words[at++]);
    let blocked = 0n;
    for (let cell = 0; cell < n * n; cell++, at++) {
      if (words[at] === "0") {
        blocked |= 1n << BigInt(8 * Math.floor(cell / n) + cell % n);
      } else if (words[at] !== "1") {
        return `board ${board}: expected a cell, 0 or 1`;
      }
    }
    answers.push(countPairs(n, blocked));
  }
}

@main@
