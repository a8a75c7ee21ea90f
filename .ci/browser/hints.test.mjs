// A hint is true of the board on the screen, whatever the player did before.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { confirm } from "./checker.mjs";
import { SMALL, answers, cell, drawn, followHints, message, onPage } from "./harness.mjs";
import { queentab, state, tool } from "./harness.mjs";

/** @import { Page } from "playwright-core" */
/** @import { Cell } from "./harness.mjs" */

/** @param {Page} page */
function labels(page) {
  return page.$$eval("#board button", (cells) => cells.map((it) => it.ariaLabel ?? ""));
}

/**
 * Runs in the browser. It solves the open puzzle by hints, mixed with random right moves, and
 * gives what was on the screen around each hint.
 * @param {{ answer: Cell[][], seed: number }} game
 */
function playAtRandom({ answer, seed }) {
  const random = (/** @type {number} */ below) => (seed = (seed * 48271) % 0x7fffffff) % below;
  const element = (/** @type {string} */ id) =>
    /** @type {HTMLInputElement} */ (document.getElementById(id));
  const cells = [...element("board").querySelectorAll("button")];
  const size = answer[0].length;
  const having = (/** @type {string} */ name) =>
    cells.flatMap((cell, index) => (cell.classList.contains(name) ? [index] : []));
  const hints = [];
  while (!element("message").textContent?.includes("Solved") && hints.length < 500) {
    if (random(2) === 0) {
      const [colour, index] = [random(answer.length), random(cells.length)];
      const isQueen = answer[colour][Math.floor(index / size)][1] === (index % size) + 1;
      element(["black-tool", "white-tool"][colour]).checked = true;
      element(isQueen ? "queen-tool" : "cross-tool").checked = true;
      cells[index].click();
    } else {
      const before = cells.map((cell) => cell.ariaLabel ?? "");
      element("hint").click();
      hints.push({
        before,
        text: element("message").textContent ?? "",
        isWhite: element("white-tool").checked,
        hinted: having("hinted"),
        supposed: having("supposed"),
        grounds: having("ground"),
      });
    }
  }
  return hints;
}

for (const [size, level, colours, boards, rules] of /** @type {const} */ ([
  [8, "easy", 2, 3, ["last"]],
  [8, "medium", 1, 6, ["empties", "last"]],
  [6, "hard", 2, 16, ["empties", "last", "trial"]],
  [8, "hard", 1, 16, ["empties", "last", "trial"]],
  [9, "hard", 2, 6, ["empties", "last", "trial"]],
  [16, "hard", 2, 1, ["empties", "last", "trial"]],
])) {
  test(`hints hold after random right moves: ${size}×${size}, ${level}, ${colours}`, async (t) => {
    const [pairs, options] = colours === 2 ? [" --pairs 1", " --pairs"] : ["", ""];
    const text = queentab(`generate ${size} --level ${level} --boards ${boards}${pairs}`);
    const index = (/** @type {{ row: number, column: number }} */ { row, column }) =>
      size * (row - 1) + column - 1;
    /** @type {string[]} */
    const used = [];
    await onPage(drawn(text), async (page) => {
      for (const [number, board] of text.split("\n\n").entries()) {
        const game = { answer: answers(board, options)[0], seed: 2026 + number };
        for (const hint of await page.evaluate(playAtRandom, game)) {
          const { rule, piece, forced, line } = confirm(hint.before, hint.text);
          used.push(rule);
          assert.equal(piece.colour, colours === 1 ? "" : hint.isWhite ? "white" : "black");
          assert.deepEqual(hint.hinted, [index(piece)]);
          assert.deepEqual(new Set(hint.supposed), new Set(forced.map(index)));
          assert([...line, ...forced].every((cell) => hint.grounds.includes(index(cell))));
        }
        assert.match(await message(page), /Solved/);
        await page.keyboard.press("n");
      }
    });
    assert.deepEqual([...new Set(used)].sort(), rules);
    t.diagnostic(`${used.length} hints`);
  });
}

test("the checker refuses false reasons", async () => {
  await onPage(drawn(SMALL), async (page) => {
    const screen = await labels(page);
    const cross = "Crossed out row 1, column 1: a queen there would leave no cell in row 3";
    for (const lie of [
      "Placed a queen in row 1, column 3: it was the last cell left in row 1.",
      `${cross}.`,
      `${cross}, after forcing one in row 2, column 3.`,
    ]) {
      assert.throws(() => confirm(screen, lie), { name: "AssertionError" });
    }
  });
});

test("a hint holds after a queen that was placed out of turn", async () => {
  const boards = queentab("generate 6 --level hard --pairs 1 --boards 8");
  await onPage(drawn(boards), async (page) => {
    await page.getByRole("combobox").selectOption({ index: 3 });
    await cell(page, answers(boards.split("\n\n")[3], " --pairs")[0][0][5]).click();
    const screen = await labels(page);
    await page.keyboard.press("h");
    confirm(screen, await message(page));
  });
});

test("a hint takes back a wrong queen or cross, and turns to its colour", async () => {
  await onPage(drawn("..B.\n....\n....\n....\n"), async (page) => {
    await page.getByRole("checkbox").uncheck();
    await cell(page, [2, 1]).click({ button: "right" });
    assert.match(await message(page), /^Crossed out row 2, column 1 for black\./);
    await tool(page, "White").check();
    await cell(page, [1, 1]).click();
    assert.equal(await state(page, [1, 1]), "white queen");
    await tool(page, "Black").check();
    await page.keyboard.press("h");
    assert.match(await message(page), /^The white queen in row 1, column 1 is a mistake/);
    assert(await tool(page, "White").isChecked());
    await page.keyboard.press("h");
    assert.match(await message(page), /^The cross for black in row 2, column 1 is a mistake/);
    assert(await tool(page, "Black").isChecked());
  });
});

test("where the rules stop, a hint says so and reads out an answer", async () => {
  await onPage(drawn(queentab("generate 10 --solutions 1 --minimal --seed 5")), async (page) => {
    assert.match((await followHints(page)).join(), /no queen, but the answer has her/);
  });
  await onPage(drawn("......\n".repeat(6), " --pairs"), async (page) => {
    await cell(page, [1, 5]).click();
    const hints = (await followHints(page)).join();
    assert.match(hints, /one answer that fits your moves has her/);
    assert.equal(await state(page, [1, 5]), "black queen");
  });
});

test("a search that gives up calls no move a mistake, and says that it cannot tell", async () => {
  const file = new URL(drawn("......\n".repeat(6)));
  writeFileSync(file, readFileSync(file, "utf8").replace(/PATIENCE = \d+/, "PATIENCE = 0"));
  await onPage(file.href, async (page) => {
    await cell(page, [1, 5]).click();
    assert.match(await message(page), /^Placed a queen .* cannot tell whether that is right\.$/);
    assert.doesNotMatch((await followHints(page)).join(), /mistake/);
  });
});
