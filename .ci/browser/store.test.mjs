// Nothing that a player did is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SMALL, button, cell, drawn, followHints, message, onPage, state } from "./harness.mjs";

/** Its one answer is 2 4 1 3. */
const OTHER = "..*.\n....\n....\n....\n";

test("moves, solved boards and the open one outlast a reload and Back", async () => {
  await onPage(drawn(`${OTHER}\n${SMALL}`), async (page) => {
    await followHints(page);
    await page.keyboard.press("n");
    await page.getByRole("checkbox").uncheck();
    await cell(page, [4, 4]).click({ button: "right" });
    await cell(page, [1, 3]).click();
    await page.reload();
    await page.goto("about:blank");
    await page.goBack();
    assert.match(await page.getByRole("combobox").inputValue(), /^Board 2/);
    assert.match(await page.locator("option").first().innerText(), /solved/);
    assert.deepEqual(
      [await state(page, [1, 3]), await state(page, [4, 4])],
      ["queen", "crossed out"],
    );
    assert(!(await page.getByRole("checkbox").isChecked()));
    await page.keyboard.press("u");
    await page.reload();
    assert.equal(await state(page, [1, 3]), "free");
    await page.keyboard.press("r");
    assert.equal(await state(page, [1, 3]), "queen");
  });
});

test("moves belong to a puzzle, not to a file or a place in it", async () => {
  await onPage(drawn(SMALL), async (page) => {
    await cell(page, [2, 1]).click();
    await page.goto(drawn(`${OTHER}\n${SMALL}`));
    assert.equal(await state(page, [2, 1]), "free");
    await page.keyboard.press("n");
    assert.equal(await state(page, [2, 1]), "queen");
    await page.goto(drawn(SMALL, " --pairs"));
    assert.equal(await state(page, [2, 1]), "free");
  });
});

test("two tabs do not erase each other's moves", async () => {
  await onPage(drawn(SMALL), async (page) => {
    const other = await page.context().newPage();
    await other.goto(page.url());
    await cell(other, [2, 1]).click();
    await page.getByLabel("row 2, column 1: queen").waitFor();
    await cell(page, [1, 3]).click();
    await page.reload();
    assert.deepEqual([await state(page, [2, 1]), await state(page, [1, 3])], ["queen", "queen"]);
    await other.close();
  });
});

test("what is loaded is checked", async () => {
  await onPage(drawn(SMALL), async (page) => {
    await cell(page, [2, 1]).click();
    const keys = await page.evaluate(() => Object.keys(localStorage));
    assert(keys.length === 2 && keys.every((key) => key.startsWith("queentab/1/")));
    const load = async (/** @type {string} */ text) => {
      await page.evaluate(
        (it) => Object.keys(localStorage).map((key) => (localStorage[key] = it)),
        text,
      );
      await page.reload();
      return page.locator('[aria-label$=": free"]').count();
    };
    assert.equal(await load('{"moves":[["c0b"]],"done":1}'), 14);
    for (const text of [
      "{",
      "null",
      '{"moves":[null],"done":1,"current":7}',
      '{"moves":[["c0b"]],"done":2,"current":"length"}',
      '{"moves":[["c0b"],["q16b"]],"done":2}',
      '{"moves":[["c0b","q4w"]],"done":1}',
      // A queen on the blocked cell, and then two that attack each other.
      '{"moves":[["q1b"]],"done":1}',
      '{"moves":[["q0b"],["q5b"]],"done":1}',
    ]) {
      assert.equal(await load(text), 15, text);
    }
    await followHints(page);
  });
});

test("the game plays on if the store throws, and says that it is not kept", async () => {
  for (const refuse of [
    "Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied'); } })",
    "Storage.prototype.setItem = () => { throw new Error('full'); }",
  ]) {
    await onPage(
      drawn(SMALL),
      async (page) => {
        const notice = page.getByText("a reload will");
        assert(await notice.isHidden());
        await page.addInitScript(refuse);
        await page.reload();
        await followHints(page);
        assert(await notice.isVisible());
      },
      {},
    );
  }
});

test("starting again is asked about, and can be undone even after a reload", async () => {
  await onPage(drawn(SMALL), async (page) => {
    await followHints(page);
    await button(page, "Start again").click();
    await page.keyboard.press("Enter");
    assert.match(await message(page), /Solved/);
    await button(page, "Start again").click();
    await button(page, "Clear the board").click();
    assert.equal(await page.locator('[aria-label$=": free"]').count(), 15);
    await page.reload();
    await button(page, "Undo").click();
    assert.match(await message(page), /Solved/);
  });
});
