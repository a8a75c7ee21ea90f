// Starts the page, and gives its buttons their jobs. pointer.js and keyboard.js build on these.

/** @import { Mark } from "./position.js" */
import { control, find, part } from "./elements.js";
import { giveHint, redo, startAgain, undo, useTool } from "./moves.js";
import { drawAttacks } from "./overlay.js";
import { Page } from "./page.js";
import { fitBoard } from "./report.js";
import { Words } from "./words.js";

export const page = new Page();
export const question = find("#question", HTMLDialogElement);

/** @typedef {"mouse" | "touch" | "keyboard"} Device */

/**
 * Notes what the player now picks cells with. With the keyboard, board.css outlines the cursor.
 * @param {Device} device
 */
export function setDevice(device) {
  document.body.dataset.device = device;
}

/** @param {Device} device */
export function isDevice(device) {
  return document.body.dataset.device === device;
}

/**
 * @param {number} cell
 * @param {Mark["kind"]} kind
 */
export function markCell(cell, kind = page.mark().kind) {
  page.moveCursor(cell, false);
  page.play((game) => useTool(game, { kind, spot: page.spot() }, control("warnings").checked));
  drawAttacks(page.game, page.spot());
}

/**
 * Moves the cursor, as far as the edge of the board allows.
 * @param {number} down
 * @param {number} across
 */
export function stepCursor(down, across) {
  const { size } = page.game.board;
  const { row, column } = page.spot();
  const onBoard = (/** @type {number} */ index) => Math.min(Math.max(index, 0), size - 1);
  const cell = size * onBoard(row + down) + onBoard(column + across);
  if (page.isAiming) {
    page.aim(cell);
  }
  page.moveCursor(cell, isDevice("keyboard"));
  drawAttacks(page.game, page.spot());
}

export function announceTool() {
  const { kind, spot } = page.mark();
  const tool = kind === "queen" ? "Now placing queens" : "Now crossing out";
  if (page.isAiming) {
    page.aim(page.cursor);
  } else {
    page.show({ text: `${tool}${new Words(page.game.board).forColour(spot)}.` });
  }
}

/** @type {Record<string, () => void>} By their ids in page.html. */
export const BUTTONS = {
  hint: () => page.play(giveHint),
  undo: () => page.play(undo),
  redo: () => page.play(redo),
  next: () => page.openNextUnsolved(),
  restart: () => page.game.marks.length > 0 && question.showModal(),
  clear: () => page.play(startAgain),
  up: () => stepCursor(-1, 0),
  down: () => stepCursor(1, 0),
  left: () => stepCursor(0, -1),
  right: () => stepCursor(0, 1),
  confirm: () => markCell(page.cursor),
};
for (const [id, act] of Object.entries(BUTTONS)) {
  part(id).addEventListener("click", act);
}
part("tools").addEventListener("change", announceTool);
page.chooser.addEventListener("change", () => page.open(page.chooser.selectedIndex));
control("warnings").addEventListener("change", () => {
  const tellsOfMistakes = control("warnings").checked;
  page.keep({ tellsOfMistakes });
  const when = tellsOfMistakes ? "at once" : "only by a hint";
  page.show({ text: `Mistakes are now pointed out ${when}.` });
});

window.addEventListener("resize", fitBoard);
// Another tab has stored something, or Back has brought this page out of the browser's memory.
window.addEventListener("storage", (event) => page.catchUp(event.key));
window.addEventListener("pageshow", (event) => event.persisted && page.catchUp());
