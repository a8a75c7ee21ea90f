// The page does what the player asked for, and nothing else.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SMALL, SMALL_PAIR, drawn, onPage, queentab } from "./harness.mjs";

const MARKED = '[aria-label$=": queen"], [aria-label*=": crossed"]';

test("a double click on Hint or Next is one click, but Undo may be clicked quickly", async () => {
  await onPage(drawn(queentab("generate 6 --level easy --boards 3")), async (tab) => {
    await tab.doubleClick("#next");
    assert.match(await tab.chosen(), /^Board 2/);
    await tab.doubleClick("#hint");
    assert.equal(await tab.count(MARKED), 1);
    await tab.press("h");
    await tab.doubleClick("#undo");
    assert.equal(await tab.count(MARKED), 0);
  });
});

test("a double click in the question does not reach the cell below it", async () => {
  const upright = { width: 600, height: 800 };
  await onPage(
    drawn("......\n".repeat(6)),
    async (tab) => {
      await tab.click([1, 2]);
      for (const [button, marks] of /** @type {const} */ ([
        ["dialog button", 1],
        ["#clear", 0],
      ])) {
        await tab.doubleClick("#restart");
        const point = await tab.middle(button);
        await tab.doubleClick(button);
        assert(
          await tab.page.evaluate(
            ([x, y]) => !!document.elementFromPoint(x, y)?.closest("#board"),
            point,
          ),
        );
        assert.equal(await tab.count(MARKED), marks);
        assert.doesNotMatch(await tab.message(), /attacks/);
      }
    },
    upright,
  );
});

test("the next puzzle begins with the Queen tool for black", async () => {
  await onPage(drawn(`${SMALL_PAIR}\n${SMALL_PAIR.replace("..B", ".B.")}`), async (tab) => {
    for (const control of ["#white-tool", "#cross-tool", "#next"]) {
      await tab.click(control);
    }
    await tab.click([2, 4]);
    assert.equal(await tab.state([2, 4]), "black queen");
  });
});

test("X crosses out only a cell that the player can see is meant", async () => {
  await onPage(drawn(SMALL), async (tab) => {
    await tab.point([3, 3]);
    await tab.press("x");
    assert.deepEqual([await tab.state([3, 3]), await tab.count(MARKED)], ["crossed out", 1]);

    await tab.point("h1");
    await tab.press("x");
    assert.match(await tab.message(), /^Press X again to cross out row 3, column 3/);
    assert.equal(await tab.count(MARKED), 1);
    assert.equal(
      await tab.page.$eval(":focus", (it) => getComputedStyle(it).outlineStyle),
      "solid",
    );

    // The keys come after the mouse, which rests on another cell.
    await tab.point([1, 1]);
    await tab.press("ArrowDown");
    await tab.press("x");
    assert.deepEqual([await tab.state([4, 3]), await tab.count(MARKED)], ["crossed out", 2]);
  });
});

test("the arrows work on a fresh page, and after a click on any button", async () => {
  for (const button of ["", "#hint", "#next", "#cross-tool", "#warnings"]) {
    await onPage(drawn(`${SMALL}\n${SMALL_PAIR}`), async (tab) => {
      await (button && tab.click(button));
      await tab.press("ArrowDown");
      await tab.press("ArrowRight");
      assert.match(await tab.attribute(":focus", "aria-label"), /^row 2, column 2:/, button);
    });
  }
});
