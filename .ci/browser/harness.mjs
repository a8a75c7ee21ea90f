// What the tests share: the command, the browser, and ways to read the page as a person would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @import { BrowserContextOptions, Page } from "playwright-core" */
/** @typedef {[row: number, column: number]} Cell */

/** Its one answer is 3 1 4 2. */
export const SMALL = ".*..\n....\n....\n....\n";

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
const folder = mkdtempSync(join(tmpdir(), "queentab-"));
let files = 0;
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * @param {string} words
 * @param {string} [input]
 */
export function queentab(words, input) {
  const command = process.env.QUEENTAB ?? "queentab";
  return execFileSync(command, words.split(" "), { input, stdio: "pipe" }).toString();
}

/**
 * The first answers, by the command's search: for each, the cells of each colour.
 * @param {string} board
 * @returns {Cell[][][]}
 */
export function answers(board, options = "", limit = 1) {
  const lines = queentab(`list --limit ${limit}${options}`, board).trim().split("\n");
  return lines.map((line) =>
    line.split(" | ").map((half) => half.split(" ").map((column, row) => [row + 1, +column])),
  );
}

/**
 * Draws boards into a new file, and gives its address.
 * @param {string} boards
 */
export function drawn(boards, options = "", format = "play") {
  const file = join(folder, `${files++}.${format === "svg" ? "svg" : "html"}`);
  writeFileSync(file, queentab(`draw --format ${format}${options}`, boards));
  return pathToFileURL(file).href;
}

/** @type {unknown[]} */
const faults = [];

/** @param {BrowserContextOptions} device */
async function newPage(device) {
  const context = await browser.newContext(device);
  context
    .on("weberror", (error) => faults.push(error.error()))
    .on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  return context.newPage();
}

/** A new tab costs more than most tests, so they share this one. */
const desktop = await newPage({});

/**
 * Opens a page with an empty store. It must throw nothing, and ask for no other file.
 * @param {string} address
 * @param {(page: Page) => Promise<void>} play
 * @param {BrowserContextOptions} [device] for a test that needs a browser to itself
 */
export async function onPage(address, play, device) {
  const page = device ? await newPage(device) : desktop;
  try {
    await page.goto(address);
    await play(page);
  } finally {
    await (device ? page.context().close() : page.evaluate(() => localStorage.clear()));
    assert.deepEqual(faults.splice(0), []);
  }
}

/**
 * @param {Page} page
 * @param {Cell} where
 */
export function cell(page, [row, column]) {
  return page.locator(`[aria-label^="row ${row}, column ${column}:"]`);
}

/**
 * What a screen reader says is on a cell.
 * @param {Page} page
 * @param {Cell} where
 */
export async function state(page, where) {
  return (await cell(page, where).getAttribute("aria-label"))?.split(": ")[1];
}

/** @param {Page} page */
export function message(page) {
  return page.getByRole("status").innerText();
}

/**
 * @param {Page} page
 * @param {string} name
 */
export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

/**
 * @param {Page} page
 * @param {string} name
 */
export function tool(page, name) {
  return page.getByRole("radio", { name });
}

/**
 * Asks for hints until the puzzle is solved, and gives what they said.
 * @param {Page} page
 */
export async function followHints(page) {
  /** @type {string[]} */
  const hints = [];
  while (!hints.at(-1)?.includes("Solved")) {
    assert(hints.length < 300, "the hints do not end");
    await page.keyboard.press("h");
    hints.push(await message(page));
  }
  return hints;
}
