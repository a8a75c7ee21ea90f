// Nothing that a player did is lost.

import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import { test } from "node:test";
import { SMALL, SMALL_PAIR, drawn, inOtherTab, onPage } from "./harness.mjs";

/** Its one answer is 2 4 1 3. */
const OTHER = "..*.\n....\n....\n....\n";

test("moves, solved boards and the open one outlast a reload and Back", async () => {
  await onPage(drawn(`${OTHER}\n${SMALL}`), async (tab) => {
    await tab.followHints();
    await tab.press("n");
    await tab.click("#warnings");
    await tab.rightClick([4, 4]);
    await tab.click([1, 3]);
    await tab.page.reload();
    await tab.page.goto("about:blank");
    await tab.page.goBack();
    assert.match(await tab.chosen(), /^Board 2/);
    assert.match(await tab.text("option"), /solved/);
    assert.deepEqual([await tab.state([1, 3]), await tab.state([4, 4])], ["queen", "crossed out"]);
    assert(!(await tab.isChecked("#warnings")));
    await tab.press("u");
    await tab.page.reload();
    assert.equal(await tab.state([1, 3]), "free");
    await tab.press("r");
    assert.equal(await tab.state([1, 3]), "queen");
  });
});

test("moves belong to a puzzle, not to its place in a file", async () => {
  await onPage(drawn(SMALL), async (tab) => {
    const drawAgain = async (/** @type {string} */ address) => {
      copyFileSync(new URL(address), new URL(tab.page.url()));
      await tab.page.reload();
    };
    await tab.click([2, 1]);
    await drawAgain(drawn(`${OTHER}\n${SMALL}`));
    assert.equal(await tab.state([2, 1]), "free");
    await tab.press("n");
    assert.equal(await tab.state([2, 1]), "queen");
    await drawAgain(drawn(SMALL, " --pairs"));
    assert.equal(await tab.state([2, 1]), "free");
  });
});

test("two tabs do not erase each other's moves", async () => {
  await onPage(drawn(SMALL), async (tab) => {
    await inOtherTab(tab, (other) => other.click([2, 1]));
    await tab.waitFor([2, 1], "queen");
    await tab.click([1, 3]);
    await tab.page.reload();
    assert.deepEqual([await tab.state([2, 1]), await tab.state([1, 3])], ["queen", "queen"]);
  });
});

test("clearing a board that another tab has emptied loses nothing", async () => {
  await onPage(drawn(SMALL), async (tab) => {
    await tab.click([2, 1]);
    await tab.click("#restart");
    await inOtherTab(tab, async (other) => {
      await other.waitFor([2, 1], "queen");
      await other.click([2, 1]);
    });
    await tab.waitFor([2, 1], "free");
    await tab.click("#clear");
    assert.equal(await tab.message(), "The board is already empty.");
    await tab.followHints();
    await tab.page.reload();
    assert.match(await tab.message(), /Solved/);
  });
});

test("a tab keeps its own puzzle and setting, and a new one takes the last choices", async () => {
  await onPage(drawn(`${OTHER}\n${SMALL}`), async (tab) => {
    const settings = async (/** @type {typeof tab} */ it) => [
      (await it.chosen()).split(":")[0],
      await it.isChecked("#warnings"),
    ];
    await inOtherTab(tab, async (other) => {
      await tab.page.bringToFront();
      await tab.click("#warnings");
      await other.page.bringToFront();
      await other.click("#next");
      await other.page.reload();
      assert.deepEqual(await settings(other), ["Board 2", true]);
    });
    await tab.page.reload();
    assert.deepEqual(await settings(tab), ["Board 1", false]);
    await inOtherTab(tab, async (it) => assert.deepEqual(await settings(it), ["Board 2", false]));
  });
});

/** What the page of the release b0575f5 stored for these two puzzles. It must never be edited. */
const RELEASED = {
  "queentab/1/game/2/..B.............":
    '{"moves":[["c4b"],["c4b","q4b"],["c15w"],["q1w"]],"done":3}',
  "queentab/1/game/1/.*..............":
    '{"moves":[["q4b"],["q4b"],[],["q2b"],["q4b"],["q11b"],["q13b"]],"done":7}',
  "queentab/1/page/146418338": '{"current":1,"tellsOfMistakes":false}',
};

test("games that a release stored open whole", async () => {
  await onPage(drawn(`${SMALL}\n${SMALL_PAIR}`), async (tab) => {
    await tab.page.evaluate((stored) => {
      sessionStorage.clear();
      Object.entries(stored).forEach(([key, value]) => localStorage.setItem(key, value));
    }, RELEASED);
    await tab.page.reload();
    assert.match(await tab.chosen(), /^Board 2/);
    assert(!(await tab.isChecked("#warnings")));
    assert.equal(await tab.state([2, 1]), "black queen");
    assert.equal(await tab.state([4, 4]), "crossed out for white");
    await tab.press("r");
    assert.equal(await tab.state([1, 2]), "white queen");
    // Two tabs left an empty move in this game.
    await tab.choose(0);
    assert.match(await tab.message(), /Solved/);
  });
});

test("what is loaded is checked, and a bad move leaves the good ones", async () => {
  await onPage(drawn(SMALL), async (tab) => {
    await tab.click([2, 1]);
    const keys = await tab.page.evaluate(() => Object.keys(localStorage));
    assert(keys.length === 2 && keys.every((key) => key.startsWith("queentab/1/")));
    for (const [text, marked] of /** @type {[string, number[]][]} */ ([
      ["{", []],
      ["null", []],
      ['{"moves":[null],"done":1,"current":7}', []],
      ['{"moves":[["c0b"]],"done":2,"current":"length"}', [0]],
      ['{"moves":[["c0b"],["q16b"],["c3b"]],"done":3}', [0, 3]],
      ['{"moves":[["c0b","q4w"]],"done":1}', [0]],
      // The last move was undone.
      ['{"moves":[[],["c0b"],["c3b"]],"done":2}', [0]],
      // A queen on the blocked cell, and then two that attack each other.
      ['{"moves":[["q1b"],["q2b"]],"done":2}', [2]],
      ['{"moves":[["q0b"],["q5b"],["c7b"]],"done":3}', [0, 7]],
      // The same two, and each is taken back.
      ['{"moves":[["q0b"],["q5b"],["q0b"],["q5b"]],"done":4}', []],
    ])) {
      await tab.page.evaluate((it) => {
        sessionStorage.clear();
        Object.keys(localStorage).forEach((key) => localStorage.setItem(key, it));
      }, text);
      await tab.page.reload();
      const labels = await tab.labels();
      const found = labels.flatMap((label, cell) => (/queen|crossed/.test(label) ? [cell] : []));
      assert.deepEqual(found, marked, text);
    }
    await tab.followHints();
  });
});

test("the game plays on if the store throws, and says that it is not kept", async () => {
  for (const refuse of [
    () =>
      ["localStorage", "sessionStorage"].forEach((name) =>
        Object.defineProperty(window, name, {
          get() {
            throw new Error("denied");
          },
        }),
      ),
    () => {
      Storage.prototype.setItem = () => {
        throw new Error("full");
      };
    },
  ]) {
    await onPage(drawn(SMALL), async (tab) => {
      assert(!(await tab.isShown("#not-kept")));
      await inOtherTab(tab, async (other) => {
        await other.page.evaluateOnNewDocument(refuse);
        await other.page.reload();
        await other.followHints();
        assert(await other.isShown("#not-kept"));
      });
    });
  }
});

test("starting again is asked about, and can be undone even after a reload", async () => {
  await onPage(drawn(SMALL), async (tab) => {
    await tab.followHints();
    await tab.click("#restart");
    await tab.press("Enter");
    assert.match(await tab.message(), /Solved/);
    await tab.click("#restart");
    await tab.click("#clear");
    assert.equal(await tab.count('[aria-label$=": free"]'), 15);
    await tab.page.reload();
    await tab.click("#undo");
    assert.match(await tab.message(), /Solved/);
  });
});
