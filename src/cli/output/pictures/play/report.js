// The panel that says what happened, and the room that it takes from the board.

/** @import { Report } from "./moves.js" */
import { part } from "./elements.js";

/** The board gives way to a long hint, down to this width in pixels. Then the page scrolls. */
const SMALLEST_BOARD = 144;

/**
 * @param {Report} report what has just happened
 * @param {Report | undefined} hint the one that still stands, which may be that report
 * @param {string} state how the game stands, if that is worth saying
 */
export function say(report, hint, state) {
  const message = part("message");
  const forced = hint?.step?.forced.length ?? 0;
  message.replaceChildren();
  if (report !== hint) {
    message.append(span(`${report.text} `, hint ? "remark" : ""));
  }
  // The forced queens follow the first sentence, and have the numbers that they have on the board.
  hint?.text.match(/[^.]+\. ?/g)?.forEach((text, number) => {
    const sentence = message.appendChild(span(text, ""));
    if (number > 0 && number <= forced) {
      sentence.dataset.number = String(number);
    }
  });
  message.append(state && ` ${state}`);

  part("key").hidden = !hint;
  part("key-reason").hidden = !hint?.step;
  part("key-attack").hidden = hint?.step?.kind !== "cross";
  part("key-forced").hidden = forced === 0;
}

/**
 * @param {string} textContent
 * @param {string} className
 */
function span(textContent, className) {
  return Object.assign(document.createElement("span"), { textContent, className });
}

/** Makes the board as large as it can be with the whole report on the screen. */
export function fitBoard() {
  const frame = part("frame");
  const overflow = () =>
    part("report").getBoundingClientRect().bottom + scrollY - document.documentElement.clientHeight;
  frame.style.removeProperty("--side");
  // Beside the board, the report gains width and not height, so one try may not be enough.
  for (let side = frame.offsetWidth; side > SMALLEST_BOARD && overflow() > 0;) {
    side = Math.max(side - Math.ceil(overflow()), SMALLEST_BOARD);
    frame.style.setProperty("--side", `${side}px`);
  }
}
