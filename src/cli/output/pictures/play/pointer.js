// The mouse and the finger.

import { isDevice, markCell, page, setDevice } from "./controls.js";
import { part } from "./elements.js";
import { cellButtons, table } from "./grid.js";
import { drawAttacks, overlay } from "./overlay.js";

/** A fingertip on a phone, in pixels: about 7 mm. A tap on a smaller cell has to be confirmed. */
const FINGER = 40;
/** In milliseconds. The page times it, since not every browser reports a long press. */
const LONG_PRESS = 500;

/** @type {number | undefined} */
let pressTimer;
/** Whether the touch that began last has crossed out its cell, and so is no tap. */
let wasLongPress = false;
/** @type {Element | null | undefined} The button that the last click was on. */
let lastClicked;

/**
 * @param {"click" | "contextmenu" | "pointerdown" | "pointerover" | "focusin"} type
 * @param {(cell: number, event: UIEvent) => void} act
 */
function onCell(type, act) {
  table.addEventListener(type, (event) => {
    const path = event.composedPath();
    const cell = cellButtons().findIndex((button) => path.includes(button));
    if (cell >= 0) {
      act(cell, event);
    }
  });
}

/** The whole board is measured, since single cells differ by a pixel. */
function areCellsSmall() {
  const { width } = overlay.getBoundingClientRect();
  return (width / page.game.board.size) * (window.visualViewport?.scale ?? 1) < FINGER;
}

/** @param {number} cell */
function longPress(cell) {
  if (!wasLongPress) {
    wasLongPress = true;
    markCell(cell, "cross");
  }
}

/**
 * Whether the second click of a double click is meant. Mostly it is not: it would take back the
 * first, skip a hint or a puzzle, or hit whatever has come under the pointer.
 * @param {Element | null | undefined} button
 */
function isMeantAgain(button) {
  if (!button || !lastClicked || !table.contains(button) || !table.contains(lastClicked)) {
    return button === lastClicked && button?.matches(".repeats");
  }
  // A browser also takes quick taps on neighbouring cells for a double one.
  return isDevice("touch") && (button !== lastClicked || page.isAiming);
}

/** @param {MouseEvent} event */
function dropStrayClick(event) {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  // The detail counts the clicks in a row, and is 0 for a key.
  if (event.detail > 1 ? !isMeantAgain(button) : event.detail === 1 && wasLongPress) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastClicked = button;
  }
}

/** @param {PointerEvent} event */
function notePointer(event) {
  setDevice(event.pointerType === "touch" ? "touch" : "mouse");
  if (event.type !== "pointermove") {
    clearTimeout(pressTimer);
  }
  if (event.type === "pointerdown") {
    wasLongPress = false;
  }
}

document.addEventListener("pointerdown", notePointer, true);
document.addEventListener("pointermove", notePointer);
document.addEventListener("pointerup", notePointer);
document.addEventListener("pointercancel", notePointer);
document.addEventListener("click", dropStrayClick, true);

onCell("click", (cell) => {
  if (isDevice("touch") && areCellsSmall() && !(page.isAiming && cell === page.cursor)) {
    page.aim(cell);
    drawAttacks(page.game, page.spot());
  } else {
    markCell(cell);
  }
});
onCell("pointerdown", (cell, event) => {
  // A second finger is there to zoom.
  if (isDevice("touch") && event instanceof PointerEvent && event.isPrimary) {
    pressTimer = window.setTimeout(() => longPress(cell), LONG_PRESS);
  }
});
onCell("contextmenu", (cell, event) => {
  event.preventDefault();
  if (isDevice("touch")) {
    longPress(cell);
  } else {
    markCell(cell, "cross");
  }
});
onCell("pointerover", (cell) => drawAttacks(page.game, page.spot(cell)));
table.addEventListener(
  "pointerleave",
  () => isDevice("touch") || drawAttacks(page.game, undefined),
);
// A tap gives the focus before its click, which must still find the cursor where it was.
onCell("focusin", (cell) => isDevice("touch") || page.moveCursor(cell, false));
// A switch that kept the focus after a click would take the arrow keys from the board.
part("tools").addEventListener("click", ({ target }) => {
  if (target instanceof HTMLInputElement && !isDevice("keyboard")) {
    target.blur();
  }
});
