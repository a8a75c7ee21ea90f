// The page as a whole: which puzzle is open, and what the panel beside it says.

/** @import { Puzzle } from "./board.js" */
/** @import { Report } from "./moves.js" */
import { Board, range } from "./board.js";
import { control, find, part } from "./elements.js";
import { Game } from "./game.js";
import { buildGrid, cellButtons, drawGrid, table } from "./grid.js";
import { drawAim, drawAttacks, drawReason } from "./overlay.js";
import { markId } from "./position.js";
import { gameKey, loadGame, loadSettings, saveGame, saveSettings } from "./store.js";
import { Words } from "./words.js";

export class Page {
  constructor() {
    /** @type {Puzzle[]} */
    const puzzles = JSON.parse(find("#puzzles", HTMLScriptElement).text);
    this.boards = puzzles.map((puzzle) => new Board(puzzle));
    // A puzzle that stands twice on the page is one game, as it is in the store.
    const games = new Map(this.boards.map((board) => [gameKey(board), new Game(board)]));
    this.games = this.boards.flatMap((board) => games.get(gameKey(board)) ?? []);
    this.chooser = find("#chooser", HTMLSelectElement);
    this.captions = [...this.chooser.options].map((option) => option.text);
    this.game = this.games[0];
    /** The cell that the keys act on. */
    this.cursor = 0;
    /** Whether a tap has chosen the cursor's cell, and waits to be confirmed. */
    this.isAiming = false;

    const { current, tellsOfMistakes } = loadSettings(this.boards);
    control("warnings").checked = tellsOfMistakes;
    part("next").hidden = puzzles.length === 1;
    this.games.forEach(loadGame);
    this.open(current);
  }

  /** The cursor's cell, for the colour being placed. */
  spot(cell = this.cursor) {
    return this.game.board.spot(cell, Number(control("white-tool").checked));
  }

  /** @param {number} index */
  open(index) {
    const hadFocus = table.contains(document.activeElement);
    this.chooser.selectedIndex = index;
    this.game = this.games[index];
    const { board } = this.game;
    buildGrid(board);
    control("black-tool").checked = true;
    part("colours").hidden = board.colours === 1;
    part("one-colour").hidden = board.colours === 2;
    part("two-colours").hidden = board.colours === 1;
    part("swap").hidden = board.given.length > 0;
    this.moveCursor(0, hadFocus);
    drawAttacks(this.game, undefined);
    this.keepSettings();
    this.show({ text: this.game.isSolved() ? "" : new Words(board).task() });
  }

  openNextUnsolved() {
    const { games, chooser } = this;
    const next = range(games.length - 1)
      .map((distance) => (chooser.selectedIndex + 1 + distance) % games.length)
      .find((index) => !games[index].isSolved());
    if (next !== undefined) {
      this.open(next);
    } else {
      this.show({ text: "No other puzzle is left to solve." });
    }
  }

  /**
   * Makes a move, keeps it, and shows it.
   * @param {(game: Game) => Report} move
   */
  play(move) {
    const { game } = this;
    const before = game.done;
    const report = move(game);
    if (game.done !== before) {
      part("not-kept").hidden = saveGame(game);
    }
    if (report.hinted) {
      control(report.hinted.colour === 0 ? "black-tool" : "white-tool").checked = true;
    }
    drawAttacks(game, undefined);
    this.show(report);
  }

  /**
   * Takes up the moves that another tab has stored, so that the next move here does not erase them.
   * @param {string | null} [key] the one that changed, if that is known
   */
  catchUp(key) {
    const marks = () => this.game.marks.map(markId).join();
    const before = marks();
    this.games.filter(({ board }) => key === undefined || key === gameKey(board)).forEach(loadGame);
    this.markSolved();
    if (marks() !== before) {
      this.show({ text: "This puzzle was played on elsewhere, and is now up to date." });
    }
  }

  keepSettings() {
    const current = this.chooser.selectedIndex;
    const tellsOfMistakes = control("warnings").checked;
    part("not-kept").hidden = saveSettings(this.boards, { current, tellsOfMistakes });
  }

  /**
   * @param {number} cell
   * @param {boolean} takesFocus
   */
  moveCursor(cell, takesFocus) {
    const buttons = cellButtons();
    this.cursor = cell;
    buttons.forEach((button, index) => (button.tabIndex = index === cell ? 0 : -1));
    if (takesFocus) {
      buttons[cell].focus();
    }
  }

  /**
   * Chooses a cell without playing on it, and offers buttons to move the choice or confirm it.
   * @param {number} cell
   */
  aim(cell) {
    this.moveCursor(cell, false);
    this.show({ text: `Chosen: ${new Words(this.game.board).cell(this.spot())}.` }, true);
  }

  /** @param {Report} report */
  show(report, isAiming = false) {
    const { game } = this;
    this.isAiming = isAiming;
    part("pad").hidden = !isAiming;
    drawGrid(game, this.spot().colour, control("warnings").checked ? game.mistakes() : [], report);
    drawReason(game, report.step);
    drawAim(game, isAiming ? this.spot() : undefined);
    this.say(report);
    this.markSolved();
    // A button that is really disabled would drop the keyboard's focus.
    part("undo").setAttribute("aria-disabled", String(game.done === 0));
    part("redo").setAttribute("aria-disabled", String(game.done === game.moves.length));
    part("restart").setAttribute("aria-disabled", String(game.marks.length === 0));
  }

  /**
   * Adds to a report how the game stands, if it is over or stuck.
   * @param {Report} report
   */
  say({ text, isWarning }) {
    const { game, games } = this;
    const deadEnd = game.position().deadEnd();
    const message = part("message");
    let state = "";
    if (game.isSolved()) {
      const areAllSolved = games.length > 1 && games.every((each) => each.isSolved());
      state = areAllSolved ? "Solved, and so are all the others!" : "Solved!";
    } else if (deadEnd) {
      state = new Words(game.board).deadEnd(deadEnd);
    }
    message.textContent = this.isAiming ? text : `${text} ${state}`.trim();
    message.className = game.isSolved() ? "solved" : isWarning || deadEnd ? "warning" : "";
    message.scrollTop = 0;
  }

  markSolved() {
    const solved = this.games.map((game) => game.isSolved());
    [...this.chooser.options].forEach((option, index) => {
      option.text = this.captions[index] + (solved[index] ? " (solved)" : "");
    });
    part("next").classList.toggle("urged", this.game.isSolved() && solved.includes(false));
  }
}
