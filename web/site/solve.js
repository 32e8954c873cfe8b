// The screen that solves a board. The address holds the board and the move limit.
import { add, showPage } from "../../checker/src/main/resources/maxtile/replay/player.js";
import { Engine } from "./engine.js";
import { startGame } from "./game.js";
import { find, text } from "./texts.js";

const FIRST_BOARD = "4\n2 2 4 16\n0 8 4 0\n32 0 8 2\n2 16 0 2";
const MOST_MOVES = 1_000_000;
const LARGEST_GRID = 20;

/** @param {unknown[][]} rows */
const asText = (rows) => [rows.length, ...rows.map((row) => row.join(" "))].join("\n");

export function startSolve() {
  const board = find("board", HTMLTextAreaElement);
  const size = find("size", HTMLInputElement);
  const cells = find("cells", HTMLElement);
  const moves = find("solve-moves", HTMLInputElement);
  const button = find("search", HTMLButtonElement);
  const problem = find("board-problem", HTMLElement);
  const status = find("solve-status", HTMLOutputElement);
  const answer = find("answer", HTMLElement);
  const engine = new Engine();
  /** @type {unknown[][]} what the cells hold */
  let rows = [];
  let address = "";
  let searching = false;
  let stopped = false;

  const limit = () => (moves.value.trim() === "" ? undefined : Number(moves.value));

  /**
   * Reads the board, and says whether it and the limit can be used.
   * @param {boolean} [fromCells] if so, the cells are left as they are being typed
   */
  async function read(fromCells) {
    stopped = true;
    answer.replaceChildren();
    const result = await engine.run({ job: "read", text: board.value });
    const badMoves = !/^\d*$/.test(moves.value.trim()) || (limit() ?? 0) > MOST_MOVES;
    problem.textContent = result.error ?? (badMoves ? text("badMoves") : "");
    problem.dataset.line = String(result.line ?? 0);
    find("board-notes", HTMLElement).textContent = result.notes?.join("\n") ?? "";
    if (result.rows && !fromCells && asText(result.rows) !== asText(rows)) drawCells(result.rows);
    if (result.rows && !badMoves && !find("solve", HTMLElement).hidden) {
      address = `#solve?board=${result.rows.map((row) => row.join(".")).join("_")}&moves=${limit() ?? "unlimited"}`;
      history.replaceState(null, "", address);
      find("to-solve", HTMLAnchorElement).href = address;
    }
    return !problem.textContent;
  }

  /** @param {unknown[][]} values */
  function drawCells(values) {
    rows = values;
    size.value = String(rows.length);
    cells.replaceChildren();
    cells.style.setProperty("--size", String(rows.length));
    (rows.length > LARGEST_GRID ? [] : rows).forEach((row, down) =>
      row.forEach((value, across) => {
        const cell = add(cells, "input", { value: value ? String(value) : "", inputMode: "numeric", ariaLabel: text("cell", down + 1, across + 1) });
        cell.oninput = () => {
          row[across] = cell.value.trim() || 0;
          board.value = asText(rows);
          void read(true);
        };
      }),
    );
  }

  function resize() {
    if (!size.value || !size.validity.valid) return;
    const side = Array.from({ length: size.valueAsNumber });
    board.value = asText(side.map((_, down) => side.map((_, across) => rows[down]?.[across] ?? 0)));
    void read();
  }

  /**
   * Does a job that may search for long, and can be stopped.
   * @param {object} job
   */
  async function work(job) {
    stopped = false;
    const result = await engine.run({ ...job, text: board.value, moves: limit() }, (_, progress) => {
      setSearching(progress.text);
      return { stop: stopped };
    });
    setSearching("");
    problem.textContent = result.error ?? "";
    return result;
  }

  /** @param {string} progress empty when there is no search */
  function setSearching(progress) {
    searching = progress !== "";
    status.value = progress;
    button.dataset.text = searching ? "stop" : "search";
    button.textContent = text(searching ? "stop" : "search");
  }

  /** Selects the line at fault, if there is one. */
  async function isReady() {
    if (await read()) return true;
    const line = Number(problem.dataset.line);
    const lines = board.value.split("\n");
    (line ? board : moves).focus();
    if (line) board.setSelectionRange(lines.slice(0, line - 1).join("\n").length + Math.min(1, line - 1), lines.slice(0, line).join("\n").length);
    return false;
  }

  async function solve() {
    const asked = `${moves.value} ${board.value}`;
    const { page } = await work({ job: "solve" });
    if (!page || asked !== `${moves.value} ${board.value}`) return;
    showPage(answer, page, "h2");
    answer.scrollIntoView({ block: "nearest" });
  }

  async function open() {
    if (address && location.hash === address) return;
    const query = new URLSearchParams(location.hash.replace(/^#solve\??/, ""));
    const linked = query.get("board");
    board.value = linked === null ? board.value || FIRST_BOARD : asText(linked.split("_").map((row) => row.split(".")));
    moves.value = (query.get("moves") ?? "5").replace(/^unlimited$/, "");
    if (!(await read())) problem.textContent = text("badLink", problem.textContent);
    else if (linked !== null) await solve();
  }

  function translate() {
    moves.placeholder = text("unlimited");
    rows = [];
    if (board.value) void read();
  }

  board.oninput = moves.oninput = () => read();
  size.onchange = resize;
  button.onclick = async () => (searching ? (stopped = true) : (await isReady()) && solve());
  find("play", HTMLElement).onclick = async () => (await isReady()) && startGame(answer, limit(), work);
  translate();
  return { open, translate };
}
