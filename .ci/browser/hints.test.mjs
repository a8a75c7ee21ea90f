// A hint is true of the board on the screen, whatever the player did before.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { confirm } from "./checker.mjs";
import { SMALL, SMALL_PAIR, answers, drawn, onPage, queentab } from "./harness.mjs";

/** @import { Cell } from "./tab.mjs" */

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
      const wasWhite = element("white-tool").checked;
      element("hint").click();
      hints.push({
        before,
        text: element("message").textContent ?? "",
        keepsColour: element("white-tool").checked === wasWhite,
        hinted: having("hinted"),
        supposed: having("supposed").map((at) => [
          at,
          cells[at].querySelector(".badge")?.textContent,
        ]),
        numbered: [...document.querySelectorAll("#message [data-number]")].map(
          (it) => it.textContent,
        ),
        grounds: having("ground"),
      });
    }
  }
  return hints;
}

for (const [size, level, colours, boards, rules] of /** @type {const} */ ([
  [8, "easy", 2, 2, ["last"]],
  [8, "medium", 1, 3, ["empties", "last"]],
  [6, "hard", 2, 8, ["empties", "last", "trial"]],
  [8, "hard", 1, 10, ["empties", "last", "trial"]],
  [9, "hard", 2, 3, ["empties", "last", "trial"]],
  [16, "hard", 2, 1, ["empties", "last", "trial"]],
])) {
  test(`hints hold after random right moves: ${size}×${size}, ${level}, ${colours}`, async (t) => {
    const [pairs, options] = colours === 2 ? [" --pairs 1", " --pairs"] : ["", ""];
    const text = queentab(`generate ${size} --level ${level} --boards ${boards}${pairs}`);
    const index = (/** @type {{ row: number, column: number }} */ { row, column }) =>
      size * (row - 1) + column - 1;
    /** @type {string[]} */
    const used = [];
    await onPage(drawn(text), async (tab) => {
      for (const [number, board] of text.split("\n\n").entries()) {
        const game = { answer: answers(board, options)[0], seed: 2026 + number };
        for (const hint of await tab.page.evaluate(playAtRandom, game)) {
          const { rule, piece, forced, line } = confirm(hint.before, hint.text);
          used.push(rule);
          assert(hint.keepsColour);
          if (hint.text.includes("Solved")) {
            continue;
          }
          assert.deepEqual(hint.hinted, [index(piece)]);
          const numbers = forced.map((queen, turn) => [index(queen), String(turn + 1)]);
          assert.deepEqual(new Set(hint.supposed), new Set(numbers));
          assert.deepEqual(hint.numbered, hint.text.match(/Then [^.]* has only [^.]*\. /g) ?? []);
          // Only the one line is blue, and the queens that attack it.
          const isEmpty = (/** @type {number} */ at) => !hint.before[at].includes("queen");
          assert.deepEqual(hint.grounds.filter(isEmpty), line.map(index).filter(isEmpty));
        }
        assert.match(await tab.message(), /Solved/);
        await tab.press("n");
      }
    });
    assert.deepEqual([...new Set(used)].sort(), rules);
    t.diagnostic(`${used.length} hints`);
  });
}

test("the checker refuses false reasons", async () => {
  await onPage(drawn(SMALL), async (tab) => {
    const screen = await tab.labels();
    for (const lie of [
      "Placed a queen in row 1, column 3: it was the last cell left in row 1.",
      "Crossed out row 1, column 1: a queen there would leave no cell in row 3.",
      "Suppose a queen in row 1, column 1. Then row 2 has only column 3. " +
        "Then row 3 has no cell left. So cross out row 1, column 1.",
    ]) {
      assert.throws(() => confirm(screen, lie), { name: "AssertionError" });
    }
  });
});

test("a hint holds after a queen that was placed out of turn", async () => {
  const boards = queentab("generate 6 --level hard --pairs 1 --boards 8");
  await onPage(drawn(boards), async (tab) => {
    await tab.choose(3);
    await tab.click(answers(boards.split("\n\n")[3], " --pairs")[0][0][5]);
    const screen = await tab.labels();
    await tab.press("h");
    confirm(screen, await tab.message());
  });
});

test("a hint takes back a wrong queen or cross, and leaves the chosen colour alone", async () => {
  await onPage(drawn(SMALL_PAIR), async (tab) => {
    await tab.click("#warnings");
    await tab.rightClick([2, 1]);
    assert.match(await tab.message(), /^Crossed out row 2, column 1 for black\./);
    await tab.click("#white-tool");
    await tab.click([1, 1]);
    assert.equal(await tab.state([1, 1]), "white queen");
    await tab.click("#black-tool");
    await tab.press("h");
    assert.match(await tab.message(), /^The white queen in row 1, column 1 is a mistake/);
    assert(await tab.isChecked("#black-tool"));
    await tab.press("h");
    assert.match(await tab.message(), /^The cross for black in row 2, column 1 is a mistake/);
  });
});

test("the page and explain give a trial in the same words", async () => {
  for (const [board, options] of [
    ["***..\n.....\n....*\n*..*.\n.....\n", ""],
    ["*.*..\n.....\n..*..\n*.B..\n.....\n", " --pairs"],
  ]) {
    await onPage(drawn(board), async (tab) => {
      const screen = await tab.labels();
      await tab.press("h");
      // The page looks only as far as the next queen, so it may choose another trial.
      const [, explained] = /1\. (.*)/.exec(queentab(`explain${options}`, board)) ?? [];
      for (const text of [await tab.message(), explained]) {
        assert.equal(confirm(screen, text).rule, "trial");
      }
    });
  }
});

test("a hint stays, with its marks and their key, until the next move", async () => {
  await onPage(drawn("*.*..\n.....\n..*..\n*.B..\n.....\n"), async (tab) => {
    await tab.press("h");
    const hint = await tab.message();
    assert.match(hint, /^Suppose/);
    for (const target of /** @type {const} */ (["#white-tool", "#warnings", "#redo", "blocked"])) {
      await tab.click(target === "blocked" ? [1, 1] : target);
      assert((await tab.message()).endsWith(`. ${hint}`), target);
      assert.equal(await tab.count(".hinted"), 1);
      assert.match(await tab.text("#key"), /this move.*the reason.*attack.*forced queen/s);
    }
    await tab.rightClick([5, 5]);
    assert.doesNotMatch(await tab.message(), /Suppose/);
    assert.equal(await tab.count(".hinted, .ground, .supposed"), 0);
    assert(!(await tab.isShown("#key")));
  });
});

test("where the rules stop, a hint says so and reads out an answer", async () => {
  await onPage(drawn(queentab("generate 10 --solutions 1 --minimal --seed 5")), async (tab) => {
    assert.match((await tab.followHints()).join(), /no queen, but the answer has her/);
  });
  await onPage(drawn("......\n".repeat(6), " --pairs"), async (tab) => {
    await tab.click([1, 5]);
    const hints = (await tab.followHints()).join();
    assert.match(hints, /one answer that fits your moves has her/);
    assert.equal(await tab.state([1, 5]), "black queen");
  });
});

test("a search that gives up calls no move a mistake, and says that it cannot tell", async () => {
  const file = new URL(drawn("......\n".repeat(6)));
  writeFileSync(file, readFileSync(file, "utf8").replace(/PATIENCE = \d+/, "PATIENCE = 0"));
  await onPage(file.href, async (tab) => {
    await tab.click([1, 5]);
    assert.match(await tab.message(), /^Placed a queen .* cannot tell whether that is right\.$/);
    assert.doesNotMatch((await tab.followHints()).join(), /mistake/);
  });
});
