// Starts the page, and turns mouse, touch and keyboard into moves.

/** @import { Mark } from "./position.js" */
import { COLOURS } from "./board.js";
import { control, find, part } from "./elements.js";
import { cellButtons, table } from "./grid.js";
import { giveHint, redo, startAgain, undo, useTool } from "./moves.js";
import { drawAttacks } from "./overlay.js";
import { Page } from "./page.js";

/** A finger misses a cell that is narrower than this, in pixels, so its tap is confirmed first. */
const FINGER = 30;

const page = new Page();
const question = find("#question", HTMLDialogElement);
let isTouch = false;
/** @type {number | undefined} The cell on which the last click made its move. */
let clicked;

/** @returns {Mark["kind"]} */
function chosenTool() {
  return control("cross-tool").checked ? "cross" : "queen";
}

function markCursor(kind = chosenTool()) {
  page.play((game) => useTool(game, { kind, spot: page.spot() }, control("warnings").checked));
  drawAttacks(page.game, page.spot());
}

/**
 * @param {number} cell
 * @param {Mark["kind"]} kind
 */
function touchOrClick(cell, kind) {
  const width = cellButtons()[cell].offsetWidth * (window.visualViewport?.scale ?? 1);
  if (isTouch && width < FINGER && !(page.isAiming && cell === page.cursor)) {
    clicked = undefined;
    page.aim(cell);
    drawAttacks(page.game, page.spot());
  } else {
    clicked = cell;
    page.moveCursor(cell, false);
    markCursor(kind);
  }
}

/**
 * Moves the cursor, as far as the edge of the board allows.
 * @param {number} down
 * @param {number} across
 */
function stepCursor(down, across) {
  const { size } = page.game.board;
  const { row, column } = page.spot();
  const onBoard = (/** @type {number} */ index) => Math.min(Math.max(index, 0), size - 1);
  const cell = size * onBoard(row + down) + onBoard(column + across);
  if (page.isAiming) {
    page.aim(cell);
  }
  page.moveCursor(cell, !isTouch);
  drawAttacks(page.game, page.spot());
}

function announceTool() {
  const { board } = page.game;
  const whose = board.colours === 1 ? "" : ` for ${COLOURS[page.spot().colour]}`;
  const tool = chosenTool() === "queen" ? "Now placing queens" : "Now crossing out";
  if (page.isAiming) {
    page.aim(page.cursor);
  } else {
    page.show({ text: `${tool}${whose}.` });
  }
}

function changeColour() {
  if (page.game.board.colours === 2) {
    control(control("white-tool").checked ? "black-tool" : "white-tool").checked = true;
    announceTool();
  }
}

// Mouse and touch

/**
 * @param {"click" | "contextmenu" | "pointerover" | "focusin"} type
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

document.addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"));
onCell("click", (cell, event) => {
  // The second half of a double click would take back the first.
  if (event.detail < 2 || cell !== clicked) {
    touchOrClick(cell, chosenTool());
  }
});
onCell("contextmenu", (cell, event) => {
  event.preventDefault();
  touchOrClick(cell, "cross");
});
onCell("pointerover", (cell) => drawAttacks(page.game, page.spot(cell)));
table.addEventListener("pointerleave", () => isTouch || drawAttacks(page.game, undefined));
// A tap gives the focus before its click, which must still find the cursor where it was.
onCell("focusin", (cell) => isTouch || page.moveCursor(cell, false));

/** @type {Record<string, () => void>} */
const BUTTONS = {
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
  confirm: () => markCursor(),
};
for (const [id, act] of Object.entries(BUTTONS)) {
  part(id).addEventListener("click", act);
}
part("tools").addEventListener("change", announceTool);
page.chooser.addEventListener("change", () => page.open(page.chooser.selectedIndex));
control("warnings").addEventListener("change", () => {
  page.keepSettings();
  const when = control("warnings").checked ? "at once" : "only by a hint";
  page.show({ text: `Mistakes are now pointed out ${when}.` });
});

// The keyboard

/** @type {Record<string, (() => void) | undefined>} These work on the board, and may be held. */
const CURSOR_KEYS = {
  arrowup: BUTTONS.up,
  arrowdown: BUTTONS.down,
  arrowleft: BUTTONS.left,
  arrowright: BUTTONS.right,
  home: () => stepCursor(0, -Infinity),
  end: () => stepCursor(0, Infinity),
  "ctrl+home": () => stepCursor(-Infinity, -Infinity),
  "ctrl+end": () => stepCursor(Infinity, Infinity),
};

/** @type {Record<string, (() => void) | undefined>} These work anywhere, once for each press. */
const LETTER_KEYS = {
  x: () => {
    page.moveCursor(page.cursor, true);
    markCursor("cross");
  },
  c: changeColour,
  h: BUTTONS.hint,
  u: BUTTONS.undo,
  r: BUTTONS.redo,
  n: BUTTONS.next,
  "ctrl+z": BUTTONS.undo,
  "ctrl+y": BUTTONS.redo,
  "ctrl+shift+z": BUTTONS.redo,
};

document.addEventListener("keydown", (event) => {
  isTouch = false;
  const held = event.shiftKey ? "ctrl+shift+" : "ctrl+";
  const key = (event.ctrlKey || event.metaKey ? held : "") + event.key.toLowerCase();
  const move = table.contains(document.activeElement) ? CURSOR_KEYS[key] : undefined;
  const act = event.altKey || question.open ? undefined : (move ?? LETTER_KEYS[key]);
  // A held Enter would press its button again and again.
  if (act || (event.repeat && key === "enter")) {
    event.preventDefault();
  }
  if (act && (move || !event.repeat)) {
    act();
  }
});

// Other tabs, and a page that Back brings out of the browser's memory

window.addEventListener("storage", (event) => page.catchUp(event.key));
window.addEventListener("pageshow", (event) => event.persisted && page.catchUp());
