// Small screens, and fingers.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answers,
  button,
  cell,
  drawn,
  message,
  onPage,
  queentab,
  state,
  tool,
} from "./harness.mjs";

const PHONE = { viewport: { width: 375, height: 553 }, hasTouch: true, isMobile: true };

test("two colours are solved by one tap for each queen", async () => {
  const board = queentab("generate 8 --level easy --pairs 1 --seed 2");
  await onPage(
    drawn(board),
    async (page) => {
      assert(((await cell(page, [1, 1]).boundingBox())?.width ?? 0) >= 36);
      for (const [colour, queens] of answers(board, " --pairs")[0].entries()) {
        await tool(page, ["Black", "White"][colour]).tap();
        for (const queen of queens) {
          await cell(page, queen).tap();
        }
      }
      assert.match(await message(page), /Solved/);
    },
    PHONE,
  );
});

test("at 16×16 a tap chooses a cell, which can be corrected and is then confirmed", async () => {
  await onPage(
    drawn(`${".".repeat(16)}\n`.repeat(16)),
    async (page) => {
      await cell(page, [5, 7]).tap();
      assert.equal(await message(page), "Chosen: row 5, column 7.");
      for (const name of ["Down", "Left", "Confirm"]) {
        assert.equal(await page.locator('[aria-label$=": free"]').count(), 256);
        const box = await button(page, name).boundingBox();
        assert(box && Math.min(box.width, box.height) >= 44);
        await button(page, name).tap();
      }
      assert.equal(await state(page, [6, 6]), "queen");

      await cell(page, [1, 3]).tap();
      await cell(page, [1, 2]).tap();
      assert.equal(await state(page, [1, 2]), "free");
      await cell(page, [1, 2]).tap();
      assert.equal(await state(page, [1, 2]), "queen");
    },
    PHONE,
  );
});

/** Runs in the browser. Gives the layout at the start, and after each hint to the end. */
function layouts() {
  const element = (/** @type {string} */ id) => document.getElementById(id) ?? document.body;
  const layout = () => ({
    width: document.documentElement.scrollWidth,
    boxes: ["board", "tools", "message"].map((id) => {
      const { left, top, right, bottom } = element(id).getBoundingClientRect();
      return { id, left, top, right, bottom };
    }),
  });
  const seen = [layout()];
  while (!element("message").textContent?.includes("Solved") && seen.length < 300) {
    element("hint").click();
    seen.push(layout());
  }
  return seen;
}

for (const [width, height] of [
  [320, 480],
  [375, 553],
  [412, 780],
  [667, 331],
  [683, 690],
  [1280, 720],
]) {
  test(`at ${width}×${height}, board, tools and message are in view and stay still`, async () => {
    const board = queentab("generate 10 --level hard --pairs 1 --boards 2");
    const device = { ...(width < 680 && PHONE), viewport: { width, height } };
    await onPage(
      drawn(board, ` --title ${"Long-title-".repeat(9)}`),
      async (page) => {
        const [first, ...later] = await page.evaluate(layouts);
        assert(first.width <= width && later.length > 20);
        for (const { id, left, top, right, bottom } of first.boxes) {
          assert(left >= 0 && top >= 0 && right <= width && bottom <= height, id);
        }
        later.forEach((layout) => assert.deepEqual(layout, first));
      },
      device,
    );
  });
}
