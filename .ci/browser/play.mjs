// Plays the page of `draw --format play` as people would. `run` starts this, and sets QUEENTAB.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {[row: number, column: number]} Cell */

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
  .find((path) => existsSync(path));
assert(executablePath, "chromium is not on PATH");
const browser = await chromium.launch({
  executablePath,
  // Chromium cannot start its sandbox as root.
  chromiumSandbox: process.getuid?.() !== 0,
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

/**
 * @param {string} words
 * @param {string} [input]
 */
function queentab(words, input) {
  return execFileSync(process.env.QUEENTAB ?? "queentab", words.split(" "), {
    input,
    stdio: "pipe",
  }).toString();
}

/**
 * The answer by search, which owes nothing to the page's steps: the cells of each colour.
 * @param {string} board
 * @param {string} [options]
 * @returns {Cell[][]}
 */
function answer(board, options = "") {
  const colours = queentab(`list --limit 1${options}`, board).trim().split(" | ");
  return colours.map((columns) =>
    columns.split(" ").map((column, row) => [row + 1, Number(column)]),
  );
}

/**
 * Opens the page of some boards. It must throw nothing, and ask for no other file.
 * @param {string} boards
 * @param {(page: Page) => Promise<void>} play
 * @param {{ options?: string, device?: import("playwright-core").BrowserContextOptions }} [how]
 */
async function onPage(boards, play, { options = "", device = {} } = {}) {
  const file = resolve("page.html");
  writeFileSync(file, queentab(`draw --format play${options}`, boards));
  const page = await browser.newPage(device);
  /** @type {unknown[]} */
  const faults = [];
  await page
    .on("pageerror", (error) => faults.push(error))
    .on("request", (request) => request.isNavigationRequest() || faults.push(request.url()))
    .goto(pathToFileURL(file).href);
  await play(page);
  await page.close();
  assert.deepEqual(faults, []);
}

/**
 * @param {Page} page
 * @param {Cell} where
 */
function cell(page, [row, column]) {
  return page.locator(`[aria-label^="row ${row}, column ${column}:"]`);
}

/**
 * What a screen reader says is on a cell.
 * @param {Page} page
 * @param {Cell} where
 */
async function state(page, where) {
  return (await cell(page, where).getAttribute("aria-label"))?.split(": ")[1];
}

/** @param {Page} page */
function message(page) {
  return page.getByRole("status").innerText();
}

/**
 * @param {Page} page
 * @param {string} name
 */
function press(page, name) {
  return page.getByRole("button", { name }).click();
}

/**
 * Asks for hints until the puzzle is solved, and gives what they said.
 * @param {Page} page
 */
async function followHints(page) {
  const hints = [];
  while (!(await message(page)).endsWith("Solved!")) {
    assert(hints.length < 300, "the hints do not end");
    await page.getByRole("button", { name: "Hint" }).dispatchEvent("click");
    hints.push((await message(page)).replace(" Solved!", ""));
  }
  return hints;
}

test("one colour is solved by mouse, and the next puzzle follows", async () => {
  const boards = [6, 8].map((size) => queentab(`generate ${size} --level easy --seed 1`));
  await onPage(boards.join("\n"), async (page) => {
    for (const board of boards) {
      for (const queen of answer(board)[0]) {
        assert.doesNotMatch(await message(page), /Solved|mistake/);
        await cell(page, queen).click();
      }
      assert.match(await message(page), /Solved/);
      await press(page, "Next puzzle");
    }
    assert.match(await message(page), /so are all the others/);
  });
});

test("two colours are solved by keyboard", async () => {
  const board = queentab("generate 6 --level medium --pairs 1 --seed 1");
  await onPage(board, async (page) => {
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    for (const queens of answer(board, " --pairs")) {
      for (const [, column] of queens) {
        for (const key of ["Home", ...Array(column - 1).fill("ArrowRight"), "Enter", "ArrowDown"]) {
          await page.keyboard.press(key);
        }
      }
      for (const key of [...queens.map(() => "ArrowUp"), "c"]) {
        await page.keyboard.press(key);
      }
    }
    assert.match(await message(page), /Solved/);
    await page.keyboard.press("u");
    assert.doesNotMatch(await message(page), /Solved/);
  });
});

test("two colours are solved by touch, on a phone that needs no scrolling", async () => {
  const board = queentab("generate 8 --level easy --pairs 1 --seed 2");
  await onPage(
    board,
    async (page) => {
      assert.equal(
        await page.evaluate("document.documentElement.scrollWidth"),
        PHONE.viewport.width,
      );
      const [first, status] = [
        await cell(page, [1, 1]).boundingBox(),
        await page.getByRole("status").boundingBox(),
      ];
      assert(first && first.width >= 36 && status && status.y < PHONE.viewport.height - 60);
      for (const [colour, queens] of answer(board, " --pairs").entries()) {
        await page.getByRole("radio", { name: ["Black", "White"][colour] }).tap();
        for (const queen of queens) {
          await cell(page, queen).tap();
        }
      }
      assert.match(await message(page), /Solved/);
    },
    { device: PHONE },
  );
});

for (const [options, pairs] of [
  ["", ""],
  [" --pairs", " --pairs 1"],
]) {
  test(`the hints are the steps of explain${options}`, async () => {
    const board = queentab(`generate 8 --level hard --seed 3${pairs}`);
    const steps = queentab(`explain${options}`, board).trim().split("\n").slice(1);
    await onPage(board, async (page) => {
      assert.deepEqual(
        await followHints(page),
        steps.map((step) => step.replace(/^ *\d+\. /, "")),
      );
    });
  });
}

test("attacks are shown, mistakes are told, and moves are undone", async () => {
  await onPage(".*..\n....\n....\n....", async (page) => {
    await cell(page, [1, 1]).click();
    assert.match(await message(page), /row 1, column 1 is a mistake/);
    assert.deepEqual(
      [await state(page, [1, 1]), await state(page, [3, 3])],
      ["queen, a mistake", "attacked"],
    );
    await cell(page, [3, 3]).click();
    assert.equal(await message(page), "The queen in row 1, column 1 attacks row 3, column 3.");
    assert.equal(await page.locator(".attack").getAttribute("d"), "M0.5,0.5L2.5,2.5");
    await press(page, "Undo");
    assert.deepEqual([await state(page, [1, 1]), await state(page, [3, 3])], ["free", "free"]);

    // Without warnings, it takes a hint to learn of a wrong queen or a wrong cross.
    await page.getByRole("checkbox").uncheck();
    await cell(page, [4, 2]).click({ button: "right" });
    await cell(page, [1, 1]).click();
    assert.deepEqual(
      [await state(page, [1, 1]), await state(page, [4, 2])],
      ["queen", "crossed out"],
    );
    const [first, second] = await followHints(page);
    assert.match(first, /queen in row 1, column 1 is a mistake/);
    assert.match(second, /cross in row 4, column 2 is a mistake/);

    await cell(page, [4, 2]).click();
    assert.equal(await state(page, [4, 2]), "free");
    await press(page, "Start again");
    assert.equal(await state(page, [1, 3]), "free");
  });
});

test("hints go on from queens that were placed out of order", async () => {
  const board = queentab("generate 8 --level hard --seed 4");
  await onPage(board, async (page) => {
    await cell(page, answer(board)[0][4]).click();
    assert.doesNotMatch((await followHints(page)).join(), /mistake/);
  });
});

test("a board with no level says what it lacks, and can be played", async () => {
  const open = "....\n".repeat(4);
  await onPage(
    open,
    async (page) => {
      assert.match(await message(page), /colours may be swapped.*several answers/);
      await press(page, "Hint");
      assert.match(await message(page), /exactly one answer/);
      for (const queens of answer(open, " --pairs").reverse()) {
        for (const queen of queens) {
          await cell(page, queen).click();
        }
        await page.keyboard.press("c");
      }
      assert.match(await message(page), /Solved/);
    },
    { options: " --pairs" },
  );

  await onPage("Q...\nQ...\nQ...\nQ...", async (page) =>
    assert.match(await message(page), /has no answer\.$/),
  );
  await onPage(queentab("generate 10 --solutions 1 --minimal --seed 5"), async (page) => {
    assert.match(await message(page), /has no level/);
    assert.match((await followHints(page)).join(), /the answer has a queen in/);
  });
});

test("a title stays text", async () => {
  const title = "</title></script><b>&amp;{x}";
  await onPage(
    "1\n.",
    async (page) => {
      assert.deepEqual(
        [await page.title(), await page.getByRole("heading").innerText()],
        [title, title],
      );
    },
    { options: ` --title ${title}` },
  );
});
