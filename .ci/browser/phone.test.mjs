// Small screens, and fingers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, answers, drawn, onPage, queentab } from "./harness.mjs";

/** @import { Cell } from "./tab.mjs" */

const FREE = '[aria-label$=": free"]';

/** @param {number} size */
function open(size, options = "") {
  return drawn(`${".".repeat(size)}\n`.repeat(size), options);
}

test("two colours are solved by one tap for each queen", async () => {
  const board = queentab("generate 8 --level easy --pairs 1 --seed 2");
  await onPage(
    drawn(board),
    async (tab) => {
      for (const [colour, queens] of answers(board, " --pairs")[0].entries()) {
        await tab.tap(["#black-tool", "#white-tool"][colour]);
        for (const queen of queens) {
          await tab.tap(queen);
        }
      }
      assert.match(await tab.message(), /Solved/);
    },
    PHONE,
  );
});

test("at 16×16 a tap chooses a cell, which can be corrected and is then confirmed", async () => {
  await onPage(
    open(16),
    async (tab) => {
      await tab.tap([5, 7]);
      assert.equal(await tab.message(), "Chosen: row 5, column 7, with the Queen tool.");
      for (const button of ["#down", "#left", "#confirm"]) {
        assert.equal(await tab.count(FREE), 256);
        const { width, height, bottom } = await tab.box(button);
        assert(Math.min(width, height) >= 44 && bottom <= PHONE.height);
        await tab.tap(button);
      }
      assert.equal(await tab.state([6, 6]), "queen");

      await tab.tap([1, 3]);
      await tab.tap([1, 2]);
      assert.equal(await tab.state([1, 2]), "free");
      await tab.tap([1, 2]);
      assert.equal(await tab.state([1, 2]), "queen");
    },
    PHONE,
  );
});

test("on a wide phone too, no cell that is smaller than a finger plays at once", async () => {
  for (const [size, width] of [
    [12, 393],
    [10, 412],
  ]) {
    await onPage(
      open(size),
      async (tab) => {
        for (let at = 1; at <= size; at++) {
          await tab.tap([at, at]);
          assert.match(await tab.message(), new RegExp(`^Chosen: row ${at}, column ${at},`));
        }
      },
      { ...PHONE, width, height: 780 },
    );
  }
});

test("Chosen names the colour and the tool, and leaves a hint and the board in place", async () => {
  await onPage(
    drawn(queentab("generate 12 --level medium --pairs 1")),
    async (tab) => {
      await tab.tap("#hint");
      const [hint, board] = [await tab.message(), await tab.box("#board")];
      await tab.tap([2, 3]);
      await tab.tap("#white-tool");
      await tab.tap("#cross-tool");
      const chosen = "Chosen: row 2, column 3, with the Cross tool for white.";
      assert.equal(await tab.message(), `${chosen} ${hint}`);
      assert.deepEqual(await tab.box("#board"), board);
    },
    PHONE,
  );
});

test("a long press crosses out a cell of any size, and does nothing more", async () => {
  for (const size of [6, 16]) {
    await onPage(
      open(size),
      async (tab) => {
        /** @type {Cell} */
        const cell = [3, 3];
        await tab.page.touchscreen.touchStart(...(await tab.middle(cell)));
        await tab.waitFor(cell, "crossed out");
        // Android reports the long press as well.
        await tab.page.$eval(".crossed-black", (it) =>
          it.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true })),
        );
        await tab.page.touchscreen.touchEnd();
        await tab.tap("#cross-tool");
        assert.deepEqual(
          [await tab.state(cell), await tab.count(FREE)],
          ["crossed out", size * size - 1],
        );
        assert(!(await tab.isShown("#pad")));
      },
      PHONE,
    );
  }
});

/** Runs in the browser. Gives the layout at the start, and after each hint to each puzzle. */
function layouts() {
  const element = (/** @type {string} */ id) => document.getElementById(id) ?? document.body;
  const box = (/** @type {string} */ id) => {
    const { left, top, right, bottom } = element(id).getBoundingClientRect();
    return { left, top, right, bottom };
  };
  const layout = () => ({
    text: element("message").textContent ?? "",
    width: document.documentElement.scrollWidth,
    boxes: { board: box("board"), hint: box("hint"), message: box("message"), key: box("key") },
    hasKey: box("key").right > 0,
    isCut: element("message").scrollHeight > element("message").clientHeight + 1,
  });
  const seen = [layout()];
  for (let left = document.querySelectorAll("option").length; left > 0 && seen.length < 900;) {
    element("hint").click();
    seen.push(layout());
    if (element("message").textContent?.includes("Solved")) {
      element("next").click();
      left--;
    }
  }
  return seen;
}

for (const [width, height, puzzles] of /** @type {const} */ ([
  [375, 553, "8 --boards 4"],
  [375, 553, "8 --pairs 1 --boards 2"],
  [375, 553, "12 --pairs 1"],
  [320, 480, "8 --boards 2"],
  [412, 780, "10 --pairs 1"],
  [667, 331, "8 --pairs 1"],
  [683, 690, "10 --pairs 1"],
  [1280, 720, "10 --pairs 1"],
])) {
  test(`at ${width}×${height}, the board and each hint are whole: ${puzzles}`, async () => {
    const boards = queentab(`generate ${puzzles} --level hard`);
    await onPage(
      drawn(boards),
      async (tab) => {
        const [first, ...later] = await tab.page.evaluate(layouts);
        assert(later.length > 20 && later.some(({ text }) => text.startsWith("Suppose")));
        for (const { text, boxes, hasKey, isCut, ...page } of later) {
          assert(page.width <= width && !isCut && hasKey !== text.includes("Solved"), text);
          for (const [id, { left, top, right, bottom }] of Object.entries(boxes)) {
            assert(left >= 0 && top >= 0 && right <= width && bottom <= height, `${id}: ${text}`);
          }
          // Only a trial may take room from the board, and the next tap still finds the button.
          if (width > 320 && !text.startsWith("Suppose")) {
            assert.deepEqual(boxes.board, first.boxes.board, text);
          }
          if (width < height) {
            assert.deepEqual(boxes.hint, first.boxes.hint, text);
          }
        }
      },
      { ...(width < 680 && PHONE), width, height },
    );
  });
}
