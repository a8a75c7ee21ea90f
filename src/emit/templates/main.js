// With no `import` or `require`, Node runs this as a script or as a module.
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
