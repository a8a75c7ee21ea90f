/**
 * Answers standard input, which is UTF-8, or UTF-16 with a byte order mark. Ctrl-Z counts as a
 * space. With no `import` or `require`, Node runs this as a script or as a module.
 * @param {(words: string[], answers: number[]) => string | void} solve returns why it stopped early
 */
function answerInput(solve) {
  /** @type {Buffer[]} */
  const chunks = [];
  process.stdin.on("data", (chunk) => chunks.push(Buffer.from(chunk))).on("end", () => {
    const bytes = Buffer.concat(chunks);
    const whole = bytes.subarray(0, bytes.length & ~1);
    const text = bytes[0] >= 0xfe
      ? (bytes[0] === 0xfe ? whole.swap16() : whole).toString("utf16le")
        + bytes.toString("latin1", whole.length)
      : bytes.toString();
    /** @type {number[]} */
    const answers = [];
    const failure = solve(text.split("\x1a").join(" ").match(/\S+/g) || [], answers);
    process.stdout.write(answers.map((answer) => `${answer}\n`).join(""));
    if (failure) {
      process.stderr.write(`${failure}\n`);
      process.exitCode = 2;
    }
  });
}
