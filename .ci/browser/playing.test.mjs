// The game on a desktop: mouse, keyboard, rules and mistakes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SMALL, SMALL_PAIR, answers, drawn, onPage, queentab } from "./harness.mjs";
import { selector } from "./tab.mjs";

test("puzzles are solved by mouse, and Next passes over the solved ones", async () => {
  const boards = [5, 6, 7].map((size) => queentab(`generate ${size} --level easy --seed 1`));
  await onPage(drawn(boards.join("\n")), async (tab) => {
    await tab.choose(1);
    await tab.followHints();
    await tab.choose(0);
    for (const board of [boards[0], boards[2]]) {
      for (const queen of answers(board)[0][0]) {
        assert.doesNotMatch(await tab.message(), /Solved|mistake/);
        await tab.click(queen);
      }
      assert.match(await tab.message(), /^Placed a queen in .* Solved/);
      await tab.click("#next");
    }
    assert.equal(await tab.chosen(), "Board 3: easy (solved)");
    assert.match(await tab.message(), /No other puzzle is left.*so are all the others/);
  });
});

test("two colours are solved by keyboard", async () => {
  const board = queentab("generate 6 --level medium --pairs 1 --seed 1");
  await onPage(drawn(board), async (tab) => {
    await tab.press("ArrowDown");
    await tab.press("Control+End");
    assert.match((await tab.attribute(":focus", "aria-label")) ?? "", /^row 6, column 6/);
    for (const queens of answers(board, " --pairs")[0]) {
      await tab.press("Control+Home");
      for (const [, column] of queens) {
        for (const key of ["Home", ...Array(column - 1).fill("ArrowRight"), "Enter", "ArrowDown"]) {
          await tab.press(key);
        }
      }
      await tab.press("c");
    }
    assert.match(await tab.message(), /Solved/);
    await tab.press("u");
    assert.doesNotMatch(await tab.message(), /Solved/);
    await tab.press("r");
    assert.match(await tab.message(), /Solved/);
  });
});

test("letter keys work wherever the focus is, and a held key acts once", async () => {
  await onPage(drawn(queentab("generate 8 --level easy")), async (tab) => {
    const queens = () => tab.count('[aria-label$=": queen"]');
    const hold = async (/** @type {"h" | "u" | "Enter"} */ key) => {
      for (let repeats = 0; repeats < 4; repeats++) {
        await tab.page.keyboard.down(key);
      }
      await tab.page.keyboard.up(key);
    };
    await hold("h");
    assert.equal(await queens(), 1);
    await tab.page.focus("#hint");
    await hold("Enter");
    assert.equal(await queens(), 2);
    await hold("u");
    assert.equal(await queens(), 1);
  });
});

test("a tool takes back only its own marks, and a double click is one move", async () => {
  await onPage(drawn(SMALL_PAIR), async (tab) => {
    await tab.doubleClick([2, 1]);
    assert.equal(await tab.state([2, 1]), "black queen");
    await tab.rightClick([2, 1]);
    await tab.click("#white-tool");
    await tab.click([2, 1]);
    assert.equal(await tab.state([2, 1]), "black queen");
    assert.match(await tab.message(), /only by the Queen tool for black/);
    await tab.click("#black-tool");
    await tab.click([2, 1]);
    assert.equal(await tab.state([2, 1]), "free");
    await tab.click([1, 3]);
    assert.equal(await tab.state([1, 3]), "given black queen");
  });
});

test("the help stays after a move, and is about the colours of the open puzzle", async () => {
  await onPage(drawn(`${SMALL}\n${SMALL_PAIR}`), async (tab) => {
    await tab.click("details + details summary");
    await tab.click([1, 3]);
    assert.match(await tab.text("main"), /one queen in every row.*diagonal.*gives a hint/s);
    assert.doesNotMatch(await tab.text("main"), /colour|black|white|pair/i);
    await tab.press("n");
    await tab.click([2, 1]);
    const help = await tab.text("main");
    assert.match(help, /is a pair: .*only her own colour.*The switch.*changes the colour/s);
    assert.doesNotMatch(help, /swapped/);
  });
  await onPage(drawn("....\n".repeat(4), " --pairs"), async (tab) => {
    assert.match(await tab.text("main"), /may be swapped/);
  });
});

test("Undo and Redo name the cell, the colour and the tool", async () => {
  await onPage(drawn(SMALL_PAIR), async (tab) => {
    await tab.press("c");
    await tab.rightClick([1, 2]);
    await tab.click([1, 2]);
    const [cross, queen] = ["cross for white", "white queen"].map(
      (it) => `the ${it} in row 1, column 2`,
    );
    for (const [key, said] of [
      ["u", `Undo took back ${queen}, and put back ${cross}.`],
      ["u", `Undo took back ${cross}.`],
      ["r", `Redo put back ${cross}.`],
    ]) {
      await tab.press(key);
      assert(await tab.message().then((it) => it.startsWith(said)), said);
    }
  });
});

test("attacks are shown, and mistakes and dead ends are told", async () => {
  await onPage(drawn(SMALL), async (tab) => {
    await tab.click([1, 1]);
    assert.match(await tab.message(), /row 1, column 1 is a mistake/);
    assert.equal(await tab.state([1, 1]), "queen, a mistake");
    await tab.click([3, 3]);
    assert.equal(await tab.message(), "The queen in row 1, column 1 attacks row 3, column 3.");
    assert.equal(await tab.attribute(".attack", "d"), "M0.5,0.5L2.5,2.5");

    await tab.click("#warnings");
    assert.equal(await tab.state([1, 1]), "queen");
    await tab.click([2, 3]);
    assert.match(await tab.message(), /^Placed a queen .* Dead end: row 3 has no cell left\.$/);
    assert.equal(await tab.attribute(".dead-end", "d"), "M0 2h4v1H0z");
    await tab.click("#undo");
    assert.equal(await tab.message(), "Undo took back the queen in row 2, column 3.");
  });
});

test("mistakes are told on a board with several answers", async () => {
  await onPage(drawn("......\n".repeat(6)), async (tab) => {
    assert.match(await tab.message(), /several answers/);
    await tab.click([1, 1]);
    assert.match(await tab.message(), /is a mistake/);
    await tab.click("#undo");
    // The answers begin 2 4, 3 6, 4 1 and 5 3. The page is given only the first two.
    await tab.click([1, 5]);
    assert.equal(await tab.message(), "Placed a queen in row 1, column 5. 5 to go.");
    await tab.click([2, 1]);
    assert.match(await tab.message(), /is a mistake: no answer fits both that and your earlier/);
    assert.equal(await tab.state([1, 5]), "queen");
  });
});

test("the ! sits on the cross that is wrong, for as long as that is there", async () => {
  for (const [wrong, right, cell] of /** @type {[string, string, [number, number]][]} */ ([
    ["black", "white", [2, 1]],
    ["white", "black", [3, 1]],
  ])) {
    await onPage(drawn(SMALL_PAIR), async (tab) => {
      for (const colour of [right, wrong]) {
        await tab.click(`#${colour}-tool`);
        await tab.rightClick(cell);
      }
      assert.match(await tab.state(cell), new RegExp(`crossed out for ${wrong}, a mistake`));
      const within = (/** @type {string} */ part) => `${selector(cell)} ${part}`;
      const alarm = await tab.box(within(`.alarm.${wrong}`));
      const cross = await tab.box(within(`.cross.${wrong}`));
      assert(alarm.width > 0 && Math.abs(alarm.left + alarm.right - cross.left - cross.right) < 4);
      assert(
        !(await tab.isShown(within(`.alarm.${right}`))) && !(await tab.isShown(within(".badge"))),
      );
      await tab.rightClick(cell);
      assert(!(await tab.isShown(within(`.alarm.${wrong}`))));
    });
  }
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
    await onPage(drawn(board, " --pairs"), async (tab) => {
      const moves = await tab.page.evaluate(moveAtRandom, seed);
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
  await onPage(drawn("Q...\n".repeat(4)), async (tab) => {
    await tab.press("h");
    assert.match(await tab.message(), /^This board has no answer\./);
    assert.doesNotMatch(await tab.message(), /Solved/);
  });
});

test("a title stays text, and an empty one is none", async () => {
  const markup = "</title></script><b>&amp;{x}für";
  for (const [title, shown] of [
    [markup, markup],
    ["", "Queens: puzzles"],
  ]) {
    await onPage(drawn(SMALL, "", "play", title), async (tab) => {
      assert.equal(await tab.page.title(), shown);
      assert.equal(await tab.text("h1"), shown);
    });
  }
});
