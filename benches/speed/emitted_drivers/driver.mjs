// For each line of input, counts the pairs of the boards in boards.txt and prints their digest.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { countPairs } from "./q.mjs";

const boards = readFileSync("boards.txt", "utf8").trim().split("\n").map(BigInt);

createInterface({ input: process.stdin }).on("line", () => {
  let digest = 0;
  for (const blocked of boards) {
    digest = Math.imul(31, digest) + countPairs(8, blocked) | 0;
  }
  console.log(digest >>> 0);
});
