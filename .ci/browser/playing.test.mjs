// The game on a desktop: mouse, keyboard, rules and mistakes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SMALL, answers, button, cell, drawn, followHints, message } from "./harness.mjs";
import { onPage, queentab, state, tool } from "./harness.mjs";

const SMALL_PAIR = "..B.\n....\n....\n....\n";

test("puzzles are solved by mouse, and Next passes over the solved ones", async () => {
  const boards = [5, 6, 7].map((size) => queentab(`generate ${size} --level easy --seed 1`));
  await onPage(drawn(boards.join("\n")), async (page) => {
    const chooser = page.getByRole("combobox");
    await chooser.selectOption({ index: 1 });
    await followHints(page);
    await chooser.selectOption({ index: 0 });
    for (const board of [boards[0], boards[2]]) {
      for (const queen of answers(board)[0][0]) {
        assert.doesNotMatch(await message(page), /Solved|mistake/);
        await cell(page, queen).click();
      }
      assert.match(await message(page), /^Placed a queen in .* Solved/);
      await button(page, "Next puzzle").click();
    }
    assert.equal(await chooser.inputValue(), "Board 3: easy (solved)");
    assert.match(await message(page), /No other puzzle is left.*so are all the others/);
  });
});

test("two colours are solved by keyboard", async () => {
  const board = queentab("generate 6 --level medium --pairs 1 --seed 1");
  await onPage(drawn(board), async (page) => {
    await page.keyboard.press("Tab");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Control+End");
    assert.match(
      (await page.locator(":focus").getAttribute("aria-label")) ?? "",
      /^row 6, column 6/,
    );
    for (const queens of answers(board, " --pairs")[0]) {
      await page.keyboard.press("Control+Home");
      for (const [, column] of queens) {
        for (const key of ["Home", ...Array(column - 1).fill("ArrowRight"), "Enter", "ArrowDown"]) {
          await page.keyboard.press(key);
        }
      }
      await page.keyboard.press("c");
    }
    assert.match(await message(page), /Solved/);
    await page.keyboard.press("u");
    assert.doesNotMatch(await message(page), /Solved/);
    await page.keyboard.press("r");
    assert.match(await message(page), /Solved/);
  });
});

test("letter keys work wherever the focus is, and a held key acts once", async () => {
  await onPage(drawn(queentab("generate 8 --level easy")), async (page) => {
    const queens = page.locator('[aria-label$=": queen"]');
    const hold = async (/** @type {string} */ key) => {
      for (let repeats = 0; repeats < 4; repeats++) {
        await page.keyboard.down(key);
      }
      await page.keyboard.up(key);
    };
    await hold("h");
    assert.equal(await queens.count(), 1);
    await button(page, "Hint").focus();
    await hold("Enter");
    assert.equal(await queens.count(), 2);
    await hold("u");
    assert.equal(await queens.count(), 1);
  });
});

test("a tool takes back only its own marks, and a double click is one move", async () => {
  await onPage(drawn(SMALL_PAIR), async (page) => {
    await cell(page, [2, 1]).dblclick();
    assert.equal(await state(page, [2, 1]), "black queen");
    await cell(page, [2, 1]).click({ button: "right" });
    await tool(page, "White").check();
    await cell(page, [2, 1]).click();
    assert.equal(await state(page, [2, 1]), "black queen");
    assert.match(await message(page), /only by the Queen tool for black/);
    await tool(page, "Black").check();
    await cell(page, [2, 1]).click();
    assert.equal(await state(page, [2, 1]), "free");
    await cell(page, [1, 3]).click();
    assert.equal(await state(page, [1, 3]), "given black queen");
  });
});

test("the rules stay after a move, and are those of the open puzzle", async () => {
  await onPage(drawn(`${SMALL}\n${SMALL_PAIR}`), async (page) => {
    const rules = page.locator("details", { hasText: "How to play" });
    await cell(page, [1, 3]).click();
    assert.match(await rules.innerText(), /one queen in every row.*diagonal/);
    assert.doesNotMatch(await rules.innerText(), /colour/);
    await page.keyboard.press("n");
    await cell(page, [2, 1]).click();
    assert.match(await rules.innerText(), /A pair has.*attacks only her own colour/);
    assert.doesNotMatch(await rules.innerText(), /swapped/);
  });
  await onPage(drawn("....\n".repeat(4), " --pairs"), async (page) => {
    assert(await page.getByText("may be swapped").isVisible());
  });
});

test("attacks are shown, and mistakes and dead ends are told", async () => {
  await onPage(drawn(SMALL), async (page) => {
    await cell(page, [1, 1]).click();
    assert.match(await message(page), /row 1, column 1 is a mistake/);
    assert.equal(await state(page, [1, 1]), "queen, a mistake");
    await cell(page, [3, 3]).click();
    assert.equal(await message(page), "The queen in row 1, column 1 attacks row 3, column 3.");
    assert.equal(await page.locator(".attack").getAttribute("d"), "M0.5,0.5L2.5,2.5");

    await page.getByRole("checkbox").uncheck();
    assert.equal(await state(page, [1, 1]), "queen");
    await cell(page, [2, 3]).click();
    assert.match(await message(page), /^Placed a queen .* Dead end: row 3 has no cell left\.$/);
    assert.equal(await page.locator(".dead-end").getAttribute("d"), "M0 2h4v1H0z");
    await button(page, "Undo").click();
    assert.equal(await message(page), "Undid the last move.");
  });
});

test("mistakes are told on a board with several answers", async () => {
  await onPage(drawn("......\n".repeat(6)), async (page) => {
    assert.match(await message(page), /several answers/);
    await cell(page, [1, 1]).click();
    assert.match(await message(page), /is a mistake/);
    await button(page, "Undo").click();
    // The answers begin 2 4, 3 6, 4 1 and 5 3. The page is given only the first two.
    await cell(page, [1, 5]).click();
    assert.equal(await message(page), "Placed a queen in row 1, column 5. 5 to go.");
    await cell(page, [2, 1]).click();
    assert.match(await message(page), /is a mistake: no answer fits both that and your earlier/);
    assert.equal(await state(page, [1, 5]), "queen");
  });
});

test("a wrong cross has its badge only while it can be seen", async () => {
  await onPage(drawn(SMALL_PAIR), async (page) => {
    const crossed = cell(page, [2, 1]);
    await crossed.click({ button: "right" });
    await cell(page, [4, 1]).click();
    assert.equal(await state(page, [2, 1]), "crossed out for black, a mistake");
    assert(await crossed.locator(".cross.black").isVisible());
    await crossed.click({ button: "right" });
    assert.equal(await state(page, [2, 1]), "attacked for black");
    assert(await crossed.locator(".badge").isHidden());
  });
});

/**
 * Runs in the browser. Makes random moves, takes back those that it is told are mistakes, and
 * gives what was said of each.
 * @param {number} seed
 */
function moveAtRandom(seed) {
  const random = (/** @type {number} */ below) => (seed = (seed * 48271) % 0x7fffffff) % below;
  const element = (/** @type {string} */ id) =>
    /** @type {HTMLInputElement} */ (document.getElementById(id));
  const cells = [...element("board").querySelectorAll("button")];
  return Array.from({ length: 150 }).flatMap(() => {
    const [colour, index, isQueen] = [random(2), random(cells.length), random(3) === 0];
    if (!/: free|: attacked for \w+$/.test(cells[index].ariaLabel ?? "")) {
      return [];
    }
    element(["black-tool", "white-tool"][colour]).checked = true;
    element(isQueen ? "queen-tool" : "cross-tool").checked = true;
    cells[index].click();
    const text = element("message").textContent ?? "";
    const isMistake = text.includes("is a mistake");
    if (isMistake) {
      element("undo").click();
    }
    return text.includes("attacks") ? [] : [{ colour, index, isQueen, isMistake }];
  });
}

test("a move is called a mistake exactly if it leaves none of the answers", async () => {
  const board = ".......\n".repeat(7);
  const all = answers(board, " --pairs", 1000);
  for (const seed of [11111, 22222, 33333]) {
    await onPage(drawn(board, " --pairs"), async (page) => {
      const moves = await page.evaluate(moveAtRandom, seed);
      let left = all;
      for (const { colour, index, isQueen, isMistake } of moves) {
        const [row, column] = [Math.floor(index / 7), (index % 7) + 1];
        const fitting = left.filter((answer) => (answer[colour][row][1] === column) === isQueen);
        assert.equal(isMistake, fitting.length === 0);
        left = isMistake ? left : fitting;
      }
      assert(moves.some((move) => move.isMistake) && left.length < 10);
    });
  }
});

test("a board with no answer says so, and is never solved", async () => {
  await onPage(drawn("Q...\n".repeat(4)), async (page) => {
    await page.keyboard.press("h");
    assert.match(await message(page), /^This board has no answer\./);
    assert.doesNotMatch(await message(page), /Solved/);
  });
});

test("a title stays text, and an empty one is none", async () => {
  const markup = "</title></script><b>&amp;{x}für";
  for (const [title, shown] of [
    [markup, markup],
    ["", "Queens: puzzles"],
  ]) {
    await onPage(drawn(SMALL, ` --title ${title}`), async (page) => {
      assert.equal(await page.title(), shown);
      assert.equal(await page.getByRole("heading").innerText(), shown);
    });
  }
});
