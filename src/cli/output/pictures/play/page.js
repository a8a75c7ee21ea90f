// The page as a whole: which puzzle is open, and what is chosen and shown on it.

/** @import { Puzzle } from "./board.js" */
/** @import { Settings } from "./store.js" */
/** @import { Mark } from "./position.js" */
/** @import { Report } from "./moves.js" */
import { Board, range } from "./board.js";
import { control, find, part } from "./elements.js";
import { Game } from "./game.js";
import { buildGrid, cellButtons, drawGrid, table } from "./grid.js";
import { drawAim, drawAttacks, drawReason } from "./overlay.js";
import { markId } from "./position.js";
import { fitBoard, say } from "./report.js";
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
    /** @type {Report | undefined} It stays on the screen until the next move. */
    this.hint = undefined;

    const { current, tellsOfMistakes } = loadSettings(this.boards);
    control("warnings").checked = tellsOfMistakes;
    part("next").hidden = puzzles.length === 1;
    this.games.forEach(loadGame);
    this.open(current, {});
  }

  /** The cursor's cell, for the colour being placed. */
  spot(cell = this.cursor) {
    return this.game.board.spot(cell, Number(control("white-tool").checked));
  }

  /** @returns {Mark} What the chosen tool would put on the cursor's cell. */
  mark() {
    return { kind: control("cross-tool").checked ? "cross" : "queen", spot: this.spot() };
  }

  /**
   * @param {number} index
   * @param {Partial<Settings>} choice what the player chose, if anything
   */
  open(index, choice = { current: index }) {
    const hadFocus = table.contains(document.activeElement);
    this.chooser.selectedIndex = index;
    this.game = this.games[index];
    const { board } = this.game;
    buildGrid(board);
    control("black-tool").checked = true;
    control("queen-tool").checked = true;
    document.body.classList.toggle("two-colours", board.colours === 2);
    part("swap").hidden = board.given.length > 0;
    this.moveCursor(0, hadFocus);
    drawAttacks(this.game, undefined);
    this.keep(choice);
    this.hint = undefined;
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
      this.hint = report.hinted && !game.isSolved() ? report : undefined;
    }
    drawAttacks(game, undefined);
    this.show(report);
    if (report.hinted) {
      part("report").scrollIntoView({ block: "nearest" });
    }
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
      this.hint = undefined;
      this.show({ text: "This puzzle was played on elsewhere, and is now up to date." });
    }
  }

  /** @param {Partial<Settings>} choice */
  keep(choice) {
    part("not-kept").hidden = saveSettings(this.boards, choice);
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
    this.show({ text: new Words(this.game.board).chosen(this.mark()) }, true);
  }

  /** @param {Report} report */
  show(report, isAiming = false) {
    const { game, hint } = this;
    this.isAiming = isAiming;
    part("pad").hidden = !isAiming;
    drawGrid(game, this.spot().colour, control("warnings").checked ? game.mistakes() : [], hint);
    drawReason(game, hint?.step);
    drawAim(game, isAiming ? this.spot() : undefined);
    document.body.classList.toggle("solved", game.isSolved());
    say(report, hint, isAiming ? "" : this.state());
    part("report").classList.toggle("warning", report.isWarning || !!game.position().deadEnd());
    // The board must stay still between the tap that chooses a cell and the one that confirms it.
    if (!isAiming) {
      fitBoard();
    }
    this.markSolved();
    // A button that is really disabled would drop the keyboard's focus.
    part("undo").setAttribute("aria-disabled", String(game.done === 0));
    part("redo").setAttribute("aria-disabled", String(game.done === game.moves.length));
    part("restart").setAttribute("aria-disabled", String(game.marks.length === 0));
  }

  /** How the game stands, if it is over or stuck. */
  state() {
    const { game, games } = this;
    if (game.isSolved()) {
      const areAllSolved = games.length > 1 && games.every((each) => each.isSolved());
      return areAllSolved ? "Solved, and so are all the others!" : "Solved!";
    }
    const deadEnd = game.position().deadEnd();
    return deadEnd ? new Words(game.board).deadEnd(deadEnd) : "";
  }

  markSolved() {
    const solved = this.games.map((game) => game.isSolved());
    [...this.chooser.options].forEach((option, index) => {
      option.text = this.captions[index] + (solved[index] ? " (solved)" : "");
    });
    part("next").classList.toggle("urged", this.game.isSolved() && solved.includes(false));
  }
}
