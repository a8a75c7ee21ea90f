// node run.mjs MODULE check|measure
//
// `measure` adds to each line that the module prints the shortest time between its two marks, in ns.
import { readFileSync } from "node:fs";

const ROUNDS = 100;
const [path, mode] = process.argv.slice(2);

let printed = "";
/** @type {bigint[]} */
let marks = [];
const host = {
  /**
   * @param {number} start
   * @param {number} length
   */
  print(start, length) {
    printed += Buffer.from(wasm.memory.buffer, start, length).toString();
  },
  mark() {
    marks.push(process.hrtime.bigint());
  },
};
const { instance } = await WebAssembly.instantiate(readFileSync(path), { host });
const wasm = /** @type {{ memory: WebAssembly.Memory, check(): void, measure(): void }} */ (
  instance.exports
);

function measure() {
  /** @type {number[]} */
  const least = [];
  for (let round = 0; round < ROUNDS; round++) {
    [printed, marks] = ["", []];
    wasm.measure();
    for (let job = 0; 2 * job < marks.length; job++) {
      const time = Number(marks[2 * job + 1] - marks[2 * job]);
      least[job] = Math.min(least[job] ?? time, time);
    }
  }
  printed = printed.replaceAll("\n", () => `\t${least.shift()}\n`);
}

try {
  mode === "measure" ? measure() : wasm.check();
} finally {
  process.stdout.write(printed);
}
