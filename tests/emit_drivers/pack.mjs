// Reads lines of "i black white", and prints what the pack's functions say.

import assert from "node:assert";
import { readFileSync } from "node:fs";
import * as q from "./pack_q.mjs";

for (const i of [-1, 0.5, q.puzzles()]) {
  assert.throws(() => q.puzzleHint(i, 0n, 0n), RangeError);
}
assert.throws(() => q.attacked(9, 1n), RangeError);
for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const words = line.split(" ");
  const [i, black, white] = [Number(words[0]), BigInt(`0x${words[1]}`), BigInt(`0x${words[2]}`)];
  const queens = [0, 1].flatMap((colour) => [q.puzzleGiven(i, colour), q.puzzleAnswer(i, colour)]);
  const masks = [q.puzzleBlocked(i), q.attacked(q.puzzleSize(i), black), ...queens];
  const numbers = [q.puzzles(), q.puzzleSize(i), q.puzzleLevel(i), q.puzzleHint(i, black, white)];
  console.log([...numbers, ...masks.map((mask) => mask.toString(16).padStart(16, "0"))].join(" "));
}
