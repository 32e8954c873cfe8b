// The screen that solves a board. What the user has made is one value, kept with each entry of the browser's history.
import { add, showPage } from "../../checker/src/main/resources/maxtile/replay/player.js";
import { LARGEST_GRID, asText, drawCells, wordsOf } from "./cells.js";
import { Engine } from "./engine.js";
import { createGame } from "./game.js";
import { attempt, memory } from "./memory.js";
import { find, inBoth, language, text } from "./texts.js";

/** @typedef {import("./engine.js").Told} Told */
/**
 * @typedef {object} Work
 * @property {string} board as it was typed
 * @property {string} moves as it was typed
 * @property {string[][]} spare cells that a smaller size has cut off
 * @property {string} address of the last board that could be read
 * @property {"answer" | "game"} [view] what was last asked for
 * @property {{address: string, played: string[]}} [game]
 * @property {boolean} [linked] whether its board is still as a link gave it
 * @property {{address: string, solution: Told}} [stopped] the bounds of a search that was stopped
 */

/** @type {Work} */
const FIRST = { board: "4\n2 2 4 16\n0 8 4 0\n32 0 8 2\n2 16 0 2", moves: "5", spare: [], address: "#solve" };
const MOST_MOVES = 1_000_000;

/** @returns {Work} */
function workAtAddress() {
  const last = { ...FIRST, ...memory.getJson("solve") };
  const query = new URLSearchParams(location.hash.replace(/^#solve\??/, ""));
  const linked = query.get("board");
  if (history.state?.work) return history.state.work;
  if (linked === null || location.hash === last.address) return last;
  const board = asText(linked.split("_").map((row) => row.split(".")));
  return { ...FIRST, board, moves: (query.get("moves") ?? "5").replace(/^unlimited$/, ""), address: location.hash, view: "answer", linked: true };
}

/**
 * The engine counts the text's lines, of which the first is the size. A fault in a cell is told by its row and column.
 * @param {import("./engine.js").Result} reading
 * @param {string[][]} rows
 */
function inCell({ error, badWords = [] }, rows) {
  const down = rows.findIndex((row) => row.some((word) => badWords.includes(word)));
  const across = rows[down]?.findIndex((word) => badWords.includes(word));
  return error && down >= 0 && error.includes(rows[down][across]) ? error.replace(/^[^:]*/, text("cell", down + 1, across + 1)) : error;
}

export function startSolve() {
  const board = find("board", HTMLTextAreaElement);
  const size = find("size", HTMLInputElement);
  const moves = find("solve-moves", HTMLInputElement);
  const button = find("search", HTMLButtonElement);
  const problem = find("board-problem", HTMLElement);
  const answer = find("answer", HTMLElement);
  const engine = new Engine();
  const game = createGame(find("game", HTMLElement), play);
  let work = FIRST;
  /** @type {{reading?: Told, solution?: Told, position?: Told, progress?: Told}} what the engine has made of the work */
  let made = {};
  /** @type {unknown} */
  let drawnSolution;
  let stopped = false;
  let isHinting = false;
  /** Whether the user has asked for an answer or a game, and so waits for the engine. */
  let isWanted = false;
  /** Whether the size holds what the user typed, and that is no size. */
  let hasBadSize = false;
  let turn = Promise.resolve();

  const limit = () => (work.moves.trim() === "" ? undefined : Number(work.moves));
  const hasBadMoves = () => !/^\d*$/.test(work.moves.trim()) || (limit() ?? 0) > MOST_MOVES;
  const asRead = () => made.reading?.en.rows?.map((row) => row.map(String));
  const asTyped = () => wordsOf(work.board) ?? asRead() ?? [];
  /** The words as they were typed if they stand as the cells write them, and else the board that they were read as. */
  const grid = () => (work.board === asText(asTyped()) ? asTyped() : (asRead() ?? asTyped()));
  const isPlaying = () => work.view === "game" && work.game?.address === work.address;

  function draw() {
    const reading = made.reading?.[language] ?? {};
    const solution = made.solution?.[language];
    const rows = grid();
    if (board.value !== work.board) board.value = work.board;
    if (moves.value !== work.moves) moves.value = work.moves;
    size.max = String(Math.max(LARGEST_GRID, rows.length));
    if (document.activeElement !== size && !hasBadSize) size.value = String(rows.length || "");
    size.disabled = Boolean(reading.error) && rows.length === 0;
    moves.placeholder = text("unlimited");
    drawCells(find("cells", HTMLElement), rows, reading.badWords ?? [], editCell);
    const fault = inCell(reading, rows) ?? (hasBadMoves() ? text("badMoves") : "");
    const failure = reading.failure ?? solution?.failure;
    problem.textContent = failure ? text("engineFailed", failure) : fault && work.linked ? text("badLink", fault) : fault || (hasBadSize ? text("badSize", LARGEST_GRID) : "");
    problem.dataset.line = String(reading.line ?? 0);
    find("board-notes", HTMLElement).textContent = reading.notes?.join("\n") ?? "";
    find("solve-status", HTMLOutputElement).value = made.progress?.[language].text ?? (isWanted && !made.reading ? text("loadingEngine") : "");
    find("solve-wait", HTMLElement).hidden = !made.progress;
    button.dataset.text = made.progress ? "stop" : "search";
    button.textContent = text(made.progress ? "stop" : "search");
    game.draw(isPlaying() ? made.position?.[language] : undefined, limit());
    game.think(isHinting ? (made.progress?.[language].text ?? "") : undefined);
    if (solution === drawnSolution) return;
    drawnSolution = solution;
    answer.replaceChildren();
    for (const textContent of solution?.notes ?? []) add(answer, "p", { className: "warning", textContent });
    if (solution?.page) showPage(add(answer, "div"), solution.page, "h2");
  }

  /**
   * Only an edit of a board replaces the saved one. A link, or an older entry of the history, is somebody's other board.
   * @param {Partial<Work>} change
   */
  function keep(change) {
    const isEdit = change.board !== undefined && change.board !== work.board;
    work = { ...work, ...change, ...(isEdit ? { linked: false } : {}) };
    if (isEdit || (!work.linked && work.board === (memory.getJson("solve")?.board ?? FIRST.board))) memory.set("solve", JSON.stringify(work));
    // Safari throws if this is called too often.
    if (location.hash.startsWith("#solve")) attempt(() => history.replaceState({ work }, "", work.address));
    draw();
  }

  /**
   * Reads the board again, and says whether it and the limit can be used.
   * @param {Partial<Work>} change
   */
  async function edit(change) {
    stopped = true;
    made.solution = undefined;
    keep({ view: work.view === "game" ? "game" : undefined, ...change });
    const asked = work.board;
    const before = work.address;
    const reading = await engine.run({ job: "read", text: asked, words: [...new Set(wordsOf(asked)?.flat())] });
    if (asked !== work.board) return false;
    // The reader takes one row of four cells for a board of two by two.
    const cells = /^#solve\?board=([^_&]*\.[^_&]*)(&|$)/.exec(work.address)?.[1].split(".").length;
    const cut = work.linked && cells ? inBoth("cutLink", cells) : undefined;
    made.reading = cut ? { en: { error: cut.en.text }, ko: { error: cut.ko.text } } : reading;
    const rows = hasBadMoves() ? undefined : made.reading.en.rows;
    keep(rows ? { address: `#solve?board=${rows.map((row) => row.join(".")).join("_")}&moves=${limit() ?? "unlimited"}` } : {});
    // More moves, or fewer, leave a game of the same board standing.
    const { game: played } = work;
    if (played?.address === before && before.split("&")[0] === work.address.split("&")[0]) keep({ game: { ...played, address: work.address } });
    if (isPlaying()) await play((played) => played);
    return Boolean(rows);
  }

  /** @type {(down: number, across: number, word: string) => void} */
  function editCell(down, across, word) {
    const rows = grid();
    rows[down][across] = word;
    void edit({ board: asText(rows) });
  }

  function resize() {
    hasBadSize = !size.validity.valid;
    if (!size.value || hasBadSize) return draw();
    const rows = grid();
    /** @type {(side: number) => string[][]} */
    const cut = (side) => Array.from({ length: side }, (_, down) => Array.from({ length: side }, (_, across) => rows[down]?.[across] ?? work.spare[down]?.[across] ?? "0"));
    void edit({ board: asText(cut(size.valueAsNumber)), spare: cut(Math.max(rows.length, work.spare.length)) });
  }

  /**
   * Does a job that may search for long, and can be stopped.
   * @param {object} job
   */
  async function search(job) {
    stopped = false;
    const result = await engine.run({ text: work.board, moves: limit(), ...job }, (_, progress) => {
      made.progress = progress;
      draw();
      return { stop: stopped };
    });
    made.progress = undefined;
    return result;
  }

  async function solve() {
    keep({ view: "answer" });
    const asked = work;
    made.progress = inBoth("begun");
    draw();
    const solution = await search({ job: "solve" });
    made.solution = asked === work ? solution : undefined;
    keep({ stopped: stopped && made.solution ? { address: work.address, solution } : undefined });
    const player = answer.querySelector(".player");
    if (player instanceof HTMLElement) Object.assign(player, { tabIndex: -1 }).focus({ preventScroll: true });
    answer.scrollIntoView({ block: "nearest" });
  }

  /**
   * Keys may come faster than answers, so each change waits for the one before.
   * @param {(played: string[]) => string[]} change
   */
  function play(change, hint = false) {
    if (isHinting) stopped = true;
    if (isHinting && hint) return turn;
    return (turn = turn.then(async () => {
      isHinting = hint;
      if (hint) draw();
      const { address, game } = work;
      const query = new URLSearchParams(address.replace(/^#solve\?/, ""));
      // The game is of the board in the address, which a typo in the text does not change.
      const start = { text: query.get("board")?.replaceAll("_", "\n").replaceAll(".", " ") ?? "", moves: query.get("moves") === "unlimited" ? undefined : Number(query.get("moves")) };
      made.position = await search({ job: "play", ...start, hint, played: change(game?.address === address ? game.played : []).join() });
      isHinting = false;
      const played = made.position.en.page?.plays[0].frames.slice(1).map(([move]) => move);
      keep(played ? { game: { address, played } } : {});
    }));
  }

  /** Selects the line at fault, if there is one. */
  async function isReady() {
    isWanted = true;
    if (await edit({})) return true;
    const line = Number(problem.dataset.line);
    const lines = board.value.split("\n");
    (line ? board : moves).focus();
    if (line) board.setSelectionRange(lines.slice(0, line - 1).join("\n").length + Math.min(1, line - 1), lines.slice(0, line).join("\n").length);
    return false;
  }

  async function open() {
    const wanted = workAtAddress();
    made = {};
    isWanted = false;
    work = wanted;
    const view = wanted.view ?? (location.hash.includes("board=") ? "answer" : undefined);
    if (!(await edit({ ...wanted })) || view !== "answer" || work.view === "game") return;
    if (work.stopped?.address !== work.address) return isWanted ? undefined : solve();
    made.solution = work.stopped.solution;
    draw();
  }

  board.oninput = () => {
    hasBadSize = false;
    return edit({ board: board.value, spare: [] });
  };
  moves.onkeydown = ({ key }) => void (key === "Enter" && !made.progress && button.click());
  moves.oninput = () => edit({ moves: moves.value });
  size.oninput = resize;
  button.onclick = async () => (made.progress ? (stopped = true) : (await isReady()) && solve());
  find("play", HTMLElement).onclick = async () => {
    if (!(await isReady())) return;
    keep({ view: "game" });
    await play((played) => played);
    game.focus();
  };
  return { open, translate: draw };
}
