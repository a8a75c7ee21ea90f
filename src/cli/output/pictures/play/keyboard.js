// The keyboard.

import { BUTTONS, announceTool, isDevice, markCell, page, question } from "./controls.js";
import { setDevice, stepCursor } from "./controls.js";
import { control } from "./elements.js";
import { cellButtons, table } from "./grid.js";
import { Words } from "./words.js";

/** Crosses out the cell under the mouse, or the outlined one. With neither, it shows the cursor. */
function crossOut() {
  const pointed = cellButtons().findIndex((button) => button.matches(":hover"));
  if (isDevice("mouse") && pointed >= 0) {
    markCell(pointed, "cross");
  } else if (isDevice("keyboard") && table.contains(document.activeElement)) {
    markCell(page.cursor, "cross");
  } else {
    setDevice("keyboard");
    page.moveCursor(page.cursor, true);
    const cell = new Words(page.game.board).cell(page.spot());
    page.show({ text: `Press X again to cross out ${cell}, or move with the arrows.` });
  }
}

function changeColour() {
  if (page.game.board.colours === 2) {
    control(control("white-tool").checked ? "black-tool" : "white-tool").checked = true;
    announceTool();
  }
}

/** @type {Record<string, (() => void) | undefined>} These may be held. */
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

/** @type {Record<string, (() => void) | undefined>} These act once for each press. */
const LETTER_KEYS = {
  x: crossOut,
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
  const held = event.shiftKey ? "ctrl+shift+" : "ctrl+";
  const key = (event.ctrlKey || event.metaKey ? held : "") + event.key.toLowerCase();
  // The arrows work anywhere but in the list of puzzles and the switches, which need them.
  const isForBoard = key.startsWith("arrow")
    ? !document.activeElement?.matches("select, [type=radio]")
    : table.contains(document.activeElement);
  const move = isForBoard ? CURSOR_KEYS[key] : undefined;
  const act = event.altKey || question.open ? undefined : (move ?? LETTER_KEYS[key]);
  if (move || ["tab", "enter", " "].includes(key)) {
    setDevice("keyboard");
  }
  // A held Enter would press its button again and again.
  if (act || (event.repeat && key === "enter")) {
    event.preventDefault();
  }
  if (act && (move || !event.repeat)) {
    act();
  }
});
