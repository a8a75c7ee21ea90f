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

let input = "";
process.stdin.setEncoding("utf8").on("data", (text) => (input += text)).on("end", () => {
  /** @type {number[]} */
  const answers = [];
  const failure = solve(input.match(/\S+/g) || [], answers);
  process.stdout.write(answers.map((answer) => `${answer}\n`).join(""));
  if (failure) {
    console.error(failure);
    process.exitCode = 2;
  }
});
