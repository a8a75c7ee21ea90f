// Ways to use the page and to read it, as a person would.

import assert from "node:assert/strict";

/** @import { KeyInput, Page } from "puppeteer-core" */
/** @typedef {[row: number, column: number]} Cell */
/** @typedef {Cell | string} Target A cell of the board, or a CSS selector. */

/** @param {Target} target */
export function selector(target) {
  return typeof target === "string"
    ? target
    : `[aria-label^="row ${target[0]}, column ${target[1]}:"]`;
}

export class Tab {
  /** @param {Page} page */
  constructor(page) {
    this.page = page;
  }

  /**
   * Reads an element in one call to the browser, where Puppeteer's `$eval` takes three.
   * @template T
   * @param {Target} target
   * @param {(element: HTMLElement) => T} reading runs in the browser
   * @returns {Promise<T>}
   */
  read(target, reading) {
    const call = `(${reading})(document.querySelector(${JSON.stringify(selector(target))}))`;
    return /** @type {Promise<T>} */ (this.page.evaluate(call));
  }

  /** @param {Target} target */
  box(target) {
    return this.read(target, (element) => {
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      return { left, top, right, bottom, width, height };
    });
  }

  /**
   * Scrolls to the target if it has to, and gives the point in its middle.
   * @param {Target} target
   * @returns {Promise<[number, number]>}
   */
  async middle(target) {
    const [x, y, width] = await this.read(target, (element) => {
      element.scrollIntoView({ block: "nearest" });
      const { left, top, width, height } = element.getBoundingClientRect();
      return [left + width / 2, top + height / 2, width];
    });
    assert(width > 0, `${target} is hidden`);
    return [Math.round(x), Math.round(y)];
  }

  /** @param {Target} target */
  async point(target) {
    await this.page.mouse.move(...(await this.middle(target)));
  }

  /** @param {Target} target */
  async click(target) {
    await this.page.mouse.click(...(await this.middle(target)));
  }

  /** @param {Target} target */
  async doubleClick(target) {
    await this.page.mouse.click(...(await this.middle(target)), { count: 2 });
  }

  /** @param {Target} target */
  async rightClick(target) {
    await this.page.mouse.click(...(await this.middle(target)), { button: "right" });
  }

  /**
   * The page's timers are held up meanwhile, or a busy machine would make this a long press. The
   * click comes some time after the finger lifts, so it is waited for.
   * @param {Target} target
   */
  async tap(target) {
    const point = await this.middle(target);
    const pending = await this.page.evaluateHandle(() => {
      const { setTimeout } = window;
      Object.assign(window, { setTimeout: () => 0 });
      const clicked = new Promise((done) =>
        addEventListener("click", done, { capture: true, once: true }),
      );
      return { finished: clicked.then(() => void Object.assign(window, { setTimeout })) };
    });
    await this.page.touchscreen.tap(...point);
    await pending.evaluate((it) => it.finished);
  }

  /** @param {string} keys such as "h" or "Control+End" */
  async press(keys) {
    const [key, held] = /** @type {KeyInput[]} */ (keys.split("+").reverse());
    await (held && this.page.keyboard.down(held));
    await this.page.keyboard.press(key);
    await (held && this.page.keyboard.up(held));
  }

  /** @param {number} index of a puzzle in the list */
  async choose(index) {
    await this.page.select("select", await this.text(`option:nth-child(${index + 1})`));
  }

  chosen() {
    return this.page.$eval("select", (list) => list.value);
  }

  /** @param {string} target */
  text(target) {
    return this.read(target, (it) => it.innerText.trim());
  }

  /**
   * @param {string} target
   * @param {string} name
   */
  attribute(target, name) {
    return this.page.$eval(target, (it, name) => it.getAttribute(name) ?? "", name);
  }

  /** @param {string} target */
  count(target) {
    return this.page.evaluate((it) => document.querySelectorAll(it).length, target);
  }

  /** @param {string} target */
  async isChecked(target) {
    return (await this.count(`${target}:checked`)) === 1;
  }

  /** @param {string} target */
  async isShown(target) {
    return (await this.box(target)).width > 0;
  }

  async message() {
    return (await this.text("[role=status]")).replace(/\s+/g, " ");
  }

  /** What a screen reader says of each cell. */
  labels() {
    return this.page.evaluate(() =>
      [...document.querySelectorAll("#board button")].map((it) => it.ariaLabel ?? ""),
    );
  }

  /**
   * What a screen reader says is on a cell.
   * @param {Cell} cell
   */
  state(cell) {
    return this.read(cell, (it) => it.ariaLabel?.split(": ")[1] ?? "");
  }

  /**
   * @param {Cell} cell
   * @param {string} state
   */
  async waitFor(cell, state) {
    await this.page.waitForSelector(`${selector(cell)}[aria-label$=": ${state}"]`);
  }

  /** Asks for hints until the puzzle is solved, and gives what they said. */
  async followHints() {
    /** @type {string[]} */
    const hints = [];
    while (!hints.at(-1)?.includes("Solved")) {
      assert(hints.length < 300, "the hints do not end");
      await this.press("h");
      hints.push(await this.message());
    }
    return hints;
  }
}
