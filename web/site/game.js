// Lets the user play a board. The engine makes every move.
import { ARROWS, add, addBoard } from "../../checker/src/main/resources/maxtile/replay/player.js";
import { text } from "./texts.js";

const DIRECTIONS = /** @type {const} */ (["left", "up", "down", "right"]);
const SWIPE_PIXELS = 24;

/**
 * @param {HTMLElement} root
 * @param {number | undefined} limit
 * @param {(job: object) => Promise<import("./engine.js").Result>} work
 */
export async function startGame(root, limit, work) {
  const game = add(root, "div", { className: "game", tabIndex: -1 });
  const status = add(game, "p", { className: "caption", role: "status" });
  const stage = add(game, "div");
  const bar = add(game, "div", { className: "bar" });
  const advice = add(game, "p", { role: "status" });
  add(game, "p", { className: "quiet", textContent: text("playKeys") });
  /** @type {string[]} */
  let played = [];
  let turn = Promise.resolve();

  /**
   * Keys may come faster than answers, so each change waits for the one before.
   * @param {(moves: string[]) => string[]} change
   */
  const play = (change, hint = false) =>
    (turn = turn.then(async () => {
      const result = await work({ job: "play", played: change(played).join(), hint });
      const drawn = result.page?.plays[0];
      if (!drawn) return;
      const advanced = drawn.frames.length - 1 > played.length;
      played = drawn.frames.slice(1).map(([move]) => move);
      stage.replaceChildren();
      const { board, draw } = addBoard(stage, { ...drawn, winners: [] });
      draw(played.length - Number(advanced), false);
      // Tiles slide only from where they have been laid out.
      board.getBoundingClientRect();
      if (advanced) draw(played.length, true);
      status.textContent = text("playStatus", result.largest, limit === undefined ? played.length : `${played.length} / ${limit}`);
      advice.textContent = result.hint ?? "";
    }));

  /** @param {string} direction */
  const move = (direction) => play((moves) => [...moves, direction]);
  const undo = () => play((moves) => moves.slice(0, -1));
  const hint = () => play((moves) => moves, true);

  for (const direction of DIRECTIONS) add(bar, "button", { textContent: ARROWS[direction], ariaLabel: text(direction), onclick: () => move(direction) });
  add(bar, "button", { textContent: text("undo"), onclick: undo });
  add(bar, "button", { textContent: text("hint"), onclick: hint });

  game.onkeydown = (event) => {
    const direction = DIRECTIONS.find((name) => event.key.toLowerCase() === `arrow${name}`);
    // The key's place counts, since a Korean keyboard may be typing Hangul.
    const action = direction ? () => move(direction) : { KeyZ: undo, KeyH: hint }[event.code];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    void action();
  };
  stage.onpointerdown = (start) => {
    stage.setPointerCapture(start.pointerId);
    stage.onpointerup = (end) => {
      const [across, down] = [end.x - start.x, end.y - start.y];
      if (Math.hypot(across, down) < SWIPE_PIXELS) return;
      void move(Math.abs(across) > Math.abs(down) ? (across < 0 ? "left" : "right") : down < 0 ? "up" : "down");
    };
  };
  await play((moves) => moves);
  game.focus({ preventScroll: true });
  game.scrollIntoView({ block: "nearest" });
}
