// The page. It follows game.js, in the same module.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} [parent]
 * @returns {T}
 */
function find(selector, kind, parent = document) {
  const element = parent.querySelector(selector);
  if (!(element instanceof kind)) {
    throw new TypeError(`the page has no ${selector}`);
  }
  return element;
}

const board = find("#board", HTMLTableElement);
const chooser = find("#chooser", HTMLSelectElement);
const [blackTool, whiteTool, crossTool, warnings] = [
  "#black-tool",
  "#white-tool",
  "#cross-tool",
  "#warnings",
].map((id) => find(id, HTMLInputElement));
const [hintButton, undoButton, restartButton, nextButton] = [
  "#hint",
  "#undo",
  "#restart",
  "#next",
].map((id) => find(id, HTMLButtonElement));

/** @type {Puzzle[]} */
const puzzles = JSON.parse(find("#puzzles", HTMLScriptElement).text);
const games = puzzles.map((puzzle) => new Game(puzzle));
const captions = [...chooser.options].map((option) => option.text);

let game = games[0];
/** @type {HTMLButtonElement[]} */
let buttons = [];
/** The cell that the keys act on. */
let cursor = 0;
/** @type {number | undefined} The cell whose attacks are drawn. */
let pointed;
/** @type {Spot & Partial<Reason> | undefined} What the last move was about, if a hint made it. */
let hinted;

function chosenColour() {
  return Number(whiteTool.checked);
}

// Showing the game

/** @param {number} index */
function openPuzzle(index) {
  const hadFocus = board.contains(document.activeElement);
  [chooser.selectedIndex, game, blackTool.checked] = [index, games[index], true];
  const { size, base, colours } = game.puzzle;
  const numbers = Array.from({ length: size }, (_, at) => String(at + base));
  const heading = (/** @type {string} */ scope, /** @type {string} */ textContent) =>
    Object.assign(document.createElement("th"), { scope, textContent });
  const cell = find("#cell", HTMLTemplateElement).content;
  board.replaceChildren();
  board
    .insertRow()
    .append(document.createElement("td"), ...numbers.map((it) => heading("col", it)));
  for (const number of numbers) {
    board.insertRow().append(heading("row", number), ...numbers.map(() => cell.cloneNode(true)));
  }
  board.classList.toggle("two-colours", colours === 2);
  find("#colours", HTMLElement).hidden = colours === 1;
  [buttons, cursor, pointed] = [[...board.querySelectorAll("button")], 0, undefined];
  say(game.puzzle.task);
  if (hadFocus) {
    buttons[cursor].focus();
  }
}

/**
 * Ends every move: shows the position, and says what happened.
 * @param {string} text
 * @param {{ isMistake?: boolean, hint?: typeof hinted }} [how]
 */
function say(text, { isMistake = false, hint } = {}) {
  const isSolved = game.isSolved();
  const solved =
    games.every((each) => each.isSolved()) && games.length > 1
      ? "Solved, and so are all the others!"
      : "Solved!";
  const message = find("#message", HTMLElement);
  message.textContent = isSolved ? `${text} ${solved}` : text;
  message.className = isSolved ? "solved" : isMistake ? "mistake" : "";
  chooser.selectedOptions[0].text = captions[chooser.selectedIndex] + (isSolved ? " (solved)" : "");
  nextButton.classList.toggle("urged", isSolved);
  // A disabled button would drop the keyboard's focus.
  undoButton.setAttribute("aria-disabled", String(game.past.length === 0));
  hinted = hint;
  showCells();
}

function showCells() {
  const mistakes = Object.values(game.mistakes())
    .flat()
    .filter(() => warnings.checked);
  buttons.forEach((_, cell) =>
    showCell(
      cell,
      mistakes.some((wrong) => wrong.cell === cell),
    ),
  );
  showRays();
}

/**
 * @param {number} cell
 * @param {boolean} isWrong
 */
function showCell(cell, isWrong) {
  const { cells, colours } = game.puzzle;
  const queen = game.queenOn(cell);
  const classes = [cell === hinted?.cell && "hinted", isWrong && "wrong"];
  const words = [];
  let shape = "";
  let badge = isWrong ? "!" : "";
  if (cells[cell] === "*") {
    classes.push("blocked");
    words.push("blocked");
  } else if (queen) {
    const isGiven = cells[cell] !== ".";
    shape = (isGiven ? "given-" : "") + COLOURS[queen.colour];
    words.push((isGiven ? "given " : "") + game.queenName(queen.colour));
  } else {
    COLOURS.slice(0, colours).forEach((name, colour) => {
      if (!game.isOpen({ cell, colour })) {
        const isAttacked = game.attackers({ cell, colour }).length > 0;
        classes.push(
          `${isAttacked ? "attacked" : "crossed"}-${name}`,
          colour === chosenColour() && "closed",
        );
        words.push(
          (isAttacked ? "attacked" : "crossed out") + (colours === 2 ? ` for ${name}` : ""),
        );
      }
    });
    const forced = hinted?.forced ?? [];
    const turn = forced.findIndex((spot) => spot.cell === cell);
    if (turn >= 0) {
      classes.push("supposed");
      [shape, badge] = [COLOURS[forced[turn].colour], String(turn + 1)];
    }
  }

  const button = buttons[cell];
  button.className = [...classes, badge && "badged"].filter(Boolean).join(" ");
  button.tabIndex = cell === cursor ? 0 : -1;
  const state = (words.join(", ") || "free") + (isWrong ? ", a mistake" : "");
  button.setAttribute("aria-label", `${game.name(cell)}: ${state}`);
  find("use", SVGUseElement, button).href.baseVal = shape && `#${shape}`;
  find("text", SVGTextElement, button).textContent = badge;
}

/** Draws what the queen under the pointer attacks, or who attacks that cell, and a hint's line. */
function showRays() {
  const { size } = game.puzzle;
  const queen = pointed === undefined ? undefined : game.queenOn(pointed);
  const middle = (/** @type {number} */ cell) =>
    game
      .rowAndColumn(cell)
      .map((at) => at + 0.5)
      .reverse();
  /** @type {string[]} */
  let attacks = [];
  if (queen) {
    const directions = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y]));
    attacks = directions
      .filter(([x, y]) => x || y)
      .map(([x, y]) => `M${middle(queen.cell)}m${x / 2} ${y / 2}l${x * size} ${y * size}`);
  } else if (pointed !== undefined) {
    const cell = pointed;
    attacks = game
      .attackers({ cell, colour: chosenColour() })
      .map((attacker) => `M${middle(attacker.cell)}L${middle(cell)}`);
  }
  const reason =
    hinted?.row !== undefined
      ? `M0 ${hinted.row}h${size}v1H0z`
      : hinted?.column !== undefined
        ? `M${hinted.column} 0v${size}h1V0z`
        : "";
  const rays = find("#rays", SVGSVGElement);
  rays.setAttribute("viewBox", `0 0 ${size} ${size}`);
  find(".attack", SVGPathElement, rays).setAttribute("d", attacks.join(""));
  find(".reason", SVGPathElement, rays).setAttribute("d", reason);
}

// The player's moves

/**
 * @param {number} cell
 * @param {boolean} isCross
 */
function mark(cell, isCross) {
  const spot = { cell, colour: chosenColour() };
  const [where, queen, [attacker]] = [game.name(cell), game.queenOn(cell), game.attackers(spot)];
  [cursor, pointed] = [cell, cell];
  if (game.puzzle.cells[cell] === "*") {
    say(`No queen may stand in ${where}.`);
  } else if (game.puzzle.cells[cell] !== ".") {
    say(`The queen in ${where} is given, and stays.`);
  } else if (queen) {
    game.toggle("queens", queen);
    say(`Took back the ${game.queenName(queen.colour)} in ${where}.`);
  } else if (attacker) {
    const who = `${game.queenName(spot.colour)} in ${game.name(attacker.cell)}`;
    say(`The ${who} attacks ${where}.`, { isMistake: !isCross });
  } else if (includes(game.now.crosses, spot)) {
    game.toggle("crosses", spot);
    say(`Took back the cross in ${where}.`);
  } else {
    put(isCross ? "crosses" : "queens", spot);
  }
}

/**
 * @param {"queens" | "crosses"} kind
 * @param {Spot} spot
 */
function put(kind, spot) {
  game.toggle(kind, spot);
  const [where, queen] = [game.name(spot.cell), game.queenName(spot.colour)];
  if (warnings.checked && includes(game.mistakes()[kind], spot)) {
    say(`${mistakeText(kind, spot)} Take it back.`, { isMistake: true });
  } else if (kind === "crosses") {
    say(`Crossed out ${where}.`);
  } else {
    say(`Put a ${queen} in ${where}.${game.missing() > 0 ? ` ${game.missing()} to go.` : ""}`);
  }
}

/**
 * @param {"queens" | "crosses"} kind
 * @param {Spot} spot
 */
function mistakeText(kind, spot) {
  const [where, queen] = [game.name(spot.cell), game.queenName(spot.colour)];
  return kind === "queens"
    ? `The ${queen} in ${where} is a mistake: the puzzle cannot be finished with her there.`
    : `The cross in ${where} is a mistake: the answer has a ${queen} there.`;
}

function giveHint() {
  const mistakes = game.mistakes();
  const kind = mistakes.queens.length > 0 ? "queens" : "crosses";
  const [wrong, step] = [mistakes[kind].pop(), game.nextStep()];
  pointed = undefined;
  if (wrong) {
    game.toggle(kind, wrong);
    say(`${mistakeText(kind, wrong)} That move is taken back.`, { isMistake: true, hint: wrong });
  } else if (step) {
    game.toggle(step.places ? "queens" : "crosses", step);
    say(step.text, { hint: step });
  } else {
    say(
      game.isSolved()
        ? "Every queen is placed."
        : "Only a board with exactly one answer has hints.",
    );
  }
}

function undo() {
  const before = game.past.pop();
  game.now = before ?? game.now;
  say(before ? "Undid the last move." : "There is nothing to undo.");
}

function restart() {
  game.move(game.start);
  say(game.puzzle.task);
}

function nextPuzzle() {
  openPuzzle((chooser.selectedIndex + 1) % games.length);
}

function changeColour() {
  if (game.puzzle.colours === 2) {
    (whiteTool.checked ? blackTool : whiteTool).checked = true;
    say(`Now placing ${COLOURS[chosenColour()]}.`);
  }
}

/**
 * @param {number} down
 * @param {number} across
 */
function moveCursor(down, across) {
  const { size } = game.puzzle;
  const [row, column] = game.rowAndColumn(cursor);
  const onBoard = (/** @type {number} */ at) => Math.min(Math.max(at, 0), size - 1);
  buttons[size * onBoard(row + down) + onBoard(column + across)].focus();
}

// Mouse, touch and keyboard

/** @type {Record<string, (() => void) | undefined>} */
const KEYS = {
  arrowup: () => moveCursor(-1, 0),
  arrowdown: () => moveCursor(1, 0),
  arrowleft: () => moveCursor(0, -1),
  arrowright: () => moveCursor(0, 1),
  home: () => moveCursor(0, -Infinity),
  end: () => moveCursor(0, Infinity),
  x: () => mark(cursor, true),
  c: changeColour,
  h: giveHint,
  u: undo,
  n: nextPuzzle,
};

/**
 * @param {string} type
 * @param {(cell: number, event: Event) => void} act
 */
function onCell(type, act) {
  board.addEventListener(type, (event) => {
    const cell = buttons.findIndex((button) => event.composedPath().includes(button));
    if (cell >= 0) {
      act(cell, event);
    }
  });
}

/** @param {number | undefined} cell */
function pointAt(cell) {
  pointed = cell;
  showRays();
}

onCell("click", (cell) => mark(cell, crossTool.checked));
onCell("contextmenu", (cell, event) => {
  event.preventDefault();
  mark(cell, true);
});
onCell("pointerover", pointAt);
onCell("focusin", (cell) => {
  [buttons[cursor].tabIndex, buttons[cell].tabIndex] = [-1, 0];
  cursor = cell;
  pointAt(cell);
});
// A finger leaves as soon as it has tapped.
board.addEventListener(
  "pointerleave",
  (event) => event.pointerType === "mouse" && pointAt(undefined),
);
board.addEventListener("keydown", (event) => {
  const act = KEYS[event.key.toLowerCase()];
  if (act && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    act();
  }
});
document.addEventListener("keydown", (event) => {
  if (event.key === "z" && (event.ctrlKey || event.metaKey)) {
    undo();
  }
});
find("#panel", HTMLElement).addEventListener("change", showCells);
chooser.addEventListener("change", () => openPuzzle(chooser.selectedIndex));
hintButton.addEventListener("click", giveHint);
undoButton.addEventListener("click", undo);
restartButton.addEventListener("click", restart);
nextButton.addEventListener("click", nextPuzzle);

nextButton.hidden = games.length === 1;
openPuzzle(0);
