// Reads lines of "n blocked", and prints what the emitted functions say.

import assert from "node:assert";
import { readFileSync } from "node:fs";
import { count, countPairs, countSolutions, masks } from "./q.mjs";

/** @param {() => number} question */
function answer(question) {
  try {
    return question();
  } catch (refusal) {
    assert(refusal instanceof RangeError);
    return -1;
  }
}

assert.throws(() => count(0.5), RangeError);
for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const [size, mask] = line.split(" ");
  const [n, blocked] = [Number(size), BigInt(mask)];
  const solutions = answer(() => countSolutions(n, blocked));
  assert.equal(answer(() => masks(n).filter((queens) => !(queens & blocked)).length), solutions);
  assert.equal(answer(() => countSolutions(n, BigInt.asIntN(64, blocked))), solutions);
  console.log(`${answer(() => count(n))} ${solutions} ${answer(() => countPairs(n, blocked))}`);
}
