// Sheets as a browser prints them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { drawn, isFirefox, onPage, queentab } from "./harness.mjs";

/** @import { Page, PaperFormat } from "puppeteer-core" */

/**
 * The pieces of text on each printed page, with their sizes in points.
 * @param {Page} page
 * @param {PaperFormat} format
 */
async function printed(page, format) {
  const data = new Uint8Array(await page.pdf({ format }));
  const pdf = await getDocument({ data, verbosity: 0 }).promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    pages.push(items.flatMap((it) => ("str" in it ? [{ text: it.str, size: it.height }] : [])));
  }
  return pages;
}

for (const format of ["html", "svg"]) {
  const skip = isFirefox && format === "svg" && "Firefox does not keep to an SVG's page size";
  for (const [size, count, options] of /** @type {const} */ ([
    [8, 15, ""],
    [10, 3, ""],
    [16, 2, ""],
    [12, 9, " --answers"],
  ])) {
    test(
      `${format}${options}: each page has whole ${size}×${size} boards, legibly`,
      { skip },
      async () => {
        const boards = queentab(`generate ${size} --level hard --pairs 1 --boards ${count}`);
        // The numbers of the rows and the columns, and on a key those of two colours' queens.
        const line = Array.from({ length: size }, (_, index) => index + 1).join("");
        const digits = (options ? 4 : 2) * line.length;
        await onPage(drawn(boards, ` --pairs${options}`, format), async (tab) => {
          for (const paper of /** @type {const} */ (["A4", "Letter"])) {
            let total = 0;
            for (const items of await printed(tab.page, paper)) {
              const text = items.map((item) => item.text).join("");
              const captions = text.match(/Board \d+: hard/g)?.length ?? 0;
              assert(captions > 0, `${paper} has a page with no board`);
              const first = items.findIndex((item) => /^Board \d+: hard/.test(item.text));
              const numbers = items.slice(first).filter((item) => /^\d[\d |]*$/.test(item.text));
              const found = numbers.map((item) => item.text.replace(/\D/g, "")).join("");
              assert.equal(found.length, captions * digits, `${paper} cuts a board`);
              assert(
                numbers.every((item) => item.size >= 7.5),
                `${paper} has tiny numbers`,
              );
              total += captions;
            }
            assert.equal(total, count);
          }
        });
      },
    );
  }
}

test("check accepts answers in the form that a sheet shows", async () => {
  for (const options of ["", " --pairs", " --base 0"]) {
    await onPage(drawn("....\n".repeat(4), options, "html"), async (tab) => {
      const text = await tab.text("body");
      const [, example] = /as in “Board 3: (.*?)”/.exec(text) ?? [];
      assert.equal(queentab(`check --on 4${options}`, `Board 1: ${example}\n`), "ok\n");
      assert.match(text, /“Board 3: none”/);
      assert.equal(text.includes("for one colour only"), options === " --pairs");
    });
  }
});

test("the numbers on a key are the answer", async () => {
  for (const [making, options] of [
    ["", " --base 0"],
    [" --pairs 1", " --pairs"],
  ]) {
    const board = queentab(`generate 10 --level easy${making}`);
    await onPage(drawn(board, ` --answers${options}`, "html"), async (tab) => {
      const numbers = (await tab.text(".answer")).replace("\n", " ");
      const first = queentab(`list${options}`, board);
      assert.equal(`${numbers}\n`, first);
    });
  }
});
