// What is drawn, read from the pixels or from where the browser put the text.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, SMALL, drawn, onPage } from "./harness.mjs";

/** @import { Tab } from "./tab.mjs" */

/**
 * The red, green and blue of each pixel in a rectangle of the screen.
 * @param {Tab} tab
 * @param {[x: number, y: number, width: number, height: number]} area
 */
async function pixels(tab, area) {
  const png = await tab.page.screenshot({ encoding: "base64", captureBeyondViewport: false });
  return tab.page.evaluate(
    async (png, area) => {
      const bytes = Uint8Array.from(atob(png), (symbol) => symbol.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context?.drawImage(image, 0, 0);
      const data = [...(context?.getImageData(...area).data ?? [])];
      return Array.from({ length: data.length / 4 }, (_, at) => data.slice(4 * at, 4 * at + 3));
    },
    png,
    area,
  );
}

test("every two cells have a line between them, at a pixel ratio of 1", async () => {
  for (const [size, screen] of /** @type {const} */ ([
    [8, undefined],
    [13, PHONE],
  ])) {
    await onPage(
      drawn(`${".".repeat(size)}\n`.repeat(size)),
      async (tab) => {
        const [[x, y], [right, bottom]] = [
          await tab.middle([1, 1]),
          await tab.middle([size, size]),
        ];
        for (const strip of [
          await pixels(tab, [x, y, right - x, 1]),
          await pixels(tab, [x, y, 1, bottom - y]),
        ]) {
          const shades = strip.map(([red]) => (red < 200 ? "|" : " ")).join("");
          assert.equal(shades.match(/\|+/g)?.length, size - 1);
        }
      },
      screen,
    );
  }
});

test("a solved board is green and has only its queens, until a move is undone", async () => {
  await onPage(drawn(SMALL), async (tab) => {
    const isGreen = async () => {
      const [[red, green, blue]] = await pixels(tab, [...(await tab.middle([1, 1])), 1, 1]);
      return green > 200 && green > red + 20 && green > blue + 20;
    };
    await tab.followHints();
    assert(await isGreen());
    await tab.press("u");
    assert(!(await isGreen()));
  });
});

const TITLE = "Thursday mathematics: extraordinarily challenging chessboard investigations, week 1";

/** Runs in the browser. Gives the words of the heading that are split, or not wholly in view. */
function brokenWords() {
  const text = /** @type {Text} */ (document.querySelector("h1")?.firstChild);
  const words = [...text.data.matchAll(/\S+/g)].filter(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    const [first, ...others] = range.getClientRects();
    return others.length > 0 || first.right > document.documentElement.clientWidth;
  });
  return words.map(([word]) => word);
}

test("a long title wraps between words, on the page and on a sheet", async () => {
  for (const format of ["play", "html"]) {
    for (const width of [375, 480, 680]) {
      await onPage(
        drawn(SMALL, "", format, TITLE),
        async (tab) => {
          assert.deepEqual(await tab.page.evaluate(brokenWords), [], `${format} ${width}`);
        },
        { width, height: 553 },
      );
    }
  }
});

test("in a picture too, where a word that is longer than a line is not cut off", async () => {
  for (const [title, gap] of [
    [TITLE, " "],
    ["Queens".repeat(20), ""],
  ]) {
    await onPage(drawn(SMALL, "", "svg", title), async (tab) => {
      const lines = await tab.page.$$eval('svg > text[font-size="18"]', (all) =>
        all.map((it) => ({ text: it.textContent, right: it.getBoundingClientRect().right })),
      );
      assert.equal(lines.map((line) => line.text).join(gap), title);
      assert(lines.length > 1 && lines.every((line) => line.right <= 680));
    });
  }
});
