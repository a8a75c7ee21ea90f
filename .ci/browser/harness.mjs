// What the tests share: the command, and the browser that QUEENTAB_BROWSER names.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { Tab } from "./tab.mjs";

/** @import { LaunchOptions, Viewport } from "puppeteer-core" */
/** @import { Cell } from "./tab.mjs" */

/** Its one answer is 3 1 4 2. */
export const SMALL = ".*..\n....\n....\n....\n";
/** Its one answer is 3 1 4 2 | 2 4 1 3. */
export const SMALL_PAIR = "..B.\n....\n....\n....\n";

const DESKTOP = { width: 1280, height: 720 };
export const PHONE = { width: 375, height: 553, hasTouch: true, isMobile: true };

/** @type {Record<string, LaunchOptions>} Neither can look up a host, so neither calls home. */
const BROWSERS = {
  chromium: {
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-gpu",
      "--disable-quic",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND",
      // Chromium cannot start its sandbox as root.
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  },
  "firefox-esr": {
    browser: "firefox",
    extraPrefsFirefox: {
      "app.update.disabledForTesting": true,
      "datareporting.policy.dataSubmissionEnabled": false,
      "toolkit.telemetry.enabled": false,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "network.dns.disabled": true,
      "network.proxy.type": 0,
      // Each local file has its own store, as it has for users.
      "security.fileuri.strict_origin_policy": true,
      // Puppeteer loses track of a page that Back brings out of Firefox's memory.
      "browser.sessionhistory.max_total_viewers": 0,
      // On a busy machine, a tap must not turn into a long press.
      "ui.click_hold_context_menus.delay": 60000,
    },
  },
};

const name = process.env.QUEENTAB_BROWSER ?? "chromium";
export const isFirefox = name === "firefox-esr";
const executablePath = (process.env.PATH ?? "")
  .split(delimiter)
  .map((folder) => join(folder, name))
  .find((path) => existsSync(path));
assert(executablePath, `${name} is not on PATH`);
const browser = await puppeteer.launch({ executablePath, timeout: 120000, ...BROWSERS[name] });
const folder = mkdtempSync(join(tmpdir(), "queentab-"));
let files = 0;
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * @param {string} words
 * @param {string} [input]
 * @param {string[]} more arguments that may have spaces
 */
export function queentab(words, input, more = []) {
  const command = process.env.QUEENTAB ?? "queentab";
  return execFileSync(command, [...words.split(" "), ...more], { input, stdio: "pipe" }).toString();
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
 * @param {string} [title]
 */
export function drawn(boards, options = "", format = "play", title = undefined) {
  const file = join(folder, `${files++}.${format === "svg" ? "svg" : "html"}`);
  const titled = title === undefined ? [] : ["--title", title];
  writeFileSync(file, queentab(`draw --format ${format}${options}`, boards, titled));
  return pathToFileURL(file).href;
}

/** @type {unknown[]} */
const faults = [];

async function newTab() {
  const page = await browser.newPage();
  page.setDefaultTimeout(120000);
  page.on("pageerror", (error) => faults.push(error));
  return new Tab(page);
}

/** A new tab costs more than most tests, so they share this one. */
const shared = await newTab();

/**
 * Opens a page with empty stores. It must throw nothing, and ask for no other file.
 * @param {string} address
 * @param {(tab: Tab) => Promise<void>} play
 * @param {Viewport} screen
 */
export async function onPage(address, play, screen = DESKTOP) {
  const { page } = shared;
  if (screen !== page.viewport()) {
    await page.setViewport(screen);
  }
  // That may have loaded the last test's page again, so its stores are emptied only now.
  if (page.url().startsWith("file:")) {
    await page.evaluate(() => [localStorage, sessionStorage].forEach((store) => store.clear()));
  }
  await page.mouse.move(0, 0);
  await page.goto(address);
  try {
    await play(shared);
    faults.push(
      ...(await page.evaluate(() => performance.getEntriesByType("resource").map((it) => it.name))),
    );
  } finally {
    assert.deepEqual(faults.splice(0), []);
  }
}

/**
 * Opens the same page in a second tab, plays there, and comes back to the first.
 * @param {Tab} first
 * @param {(tab: Tab) => Promise<void>} play
 */
export async function inOtherTab(first, play) {
  const other = await newTab();
  try {
    await other.page.goto(first.page.url());
    await play(other);
  } finally {
    await other.page.close();
    await first.page.bringToFront();
  }
}
