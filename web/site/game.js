// Lets the user play a board. The engine makes every move.
import { ARROWS, add, addBoard } from "../../checker/src/main/resources/maxtile/replay/player.js";
import { text } from "./texts.js";

const DIRECTIONS = /** @type {const} */ (["left", "up", "down", "right"]);
const SWIPE_PIXELS = 24;

/**
 * @param {HTMLElement} root
 * @param {(change: (played: string[]) => string[], hint?: boolean) => unknown} play
 */
export function createGame(root, play) {
  const status = add(root, "p", { className: "caption", role: "status" });
  const stage = add(root, "div");
  const bar = add(root, "div", { className: "bar" });
  const advice = add(root, "p", { role: "status" });
  const keys = add(root, "p", { className: "quiet" });
  /** @type {import("./engine.js").Result | undefined} */
  let drawn;
  let drawnMoves = 0;

  /** @param {string} direction */
  const move = (direction) => play((moves) => [...moves, direction]);
  const undo = () => play((moves) => moves.slice(0, -1));
  const hint = () => play((moves) => moves, true);
  const arrows = DIRECTIONS.map((direction) => add(bar, "button", { textContent: ARROWS[direction], onclick: () => move(direction) }));
  const undoButton = add(bar, "button", { onclick: undo });
  const hintButton = add(bar, "button", { onclick: hint });
  const restartButton = add(bar, "button", { onclick: () => play(() => []) });

  root.onkeydown = (event) => {
    const direction = DIRECTIONS.find((name) => event.key.toLowerCase() === `arrow${name}`);
    // The key's place counts, since a Korean keyboard may be typing Hangul.
    const action = direction ? () => move(direction) : { KeyZ: undo, KeyH: hint }[event.code];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  };
  stage.onpointerdown = (start) => {
    stage.setPointerCapture(start.pointerId);
    stage.onpointerup = (end) => {
      const [across, down] = [end.x - start.x, end.y - start.y];
      if (Math.hypot(across, down) < SWIPE_PIXELS) return;
      move(Math.abs(across) > Math.abs(down) ? (across < 0 ? "left" : "right") : down < 0 ? "up" : "down");
    };
  };

  return {
    /**
     * @param {import("./engine.js").Result | undefined} position none to hide the game
     * @param {number | undefined} limit
     */
    draw(position, limit) {
      const shown = position?.page?.plays[0];
      root.hidden = !shown;
      if (!shown || position === drawn) return;
      const played = shown.frames.length - 1;
      const advanced = played === drawnMoves + 1;
      [drawn, drawnMoves] = [position, played];
      stage.replaceChildren();
      const { board, draw } = addBoard(stage, { ...shown, winners: [] });
      draw(played - Number(advanced), false);
      // Tiles slide only from where they have been laid out.
      board.getBoundingClientRect();
      if (advanced) draw(played, true);
      status.textContent = text("playStatus", position.largest, limit ? `${played} / ${limit}` : played);
      keys.textContent = text("playKeys");
      undoButton.textContent = text("undo");
      hintButton.textContent = text("hint");
      restartButton.textContent = text("restart");
      arrows.forEach((arrow, index) => (arrow.ariaLabel = text(DIRECTIONS[index])));
    },
    /** @param {string} [bounds] of the search for a hint, while there is one */
    think(bounds) {
      advice.textContent = bounds === undefined ? (drawn?.text ?? "") : text("thinking", bounds);
    },
    focus() {
      root.focus({ preventScroll: true });
      root.scrollIntoView({ block: "nearest" });
    },
  };
}
