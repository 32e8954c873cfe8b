// The screen that checks a program. The editor holds the text, and `state` all the rest.
import example from "../../examples/wrong.py";
import { add } from "../../checker/src/main/resources/maxtile/replay/player.js";
import { check } from "./checking.js";
import { addCommandSteps } from "./command.js";
import { createEditor } from "./editor.js";
import { LANGUAGES, guessLanguage } from "./languages.js";
import { memory, tabMemory } from "./memory.js";
import { FIX_LEVEL, LINE_LEVEL, drawQuestion, drawReport, lineOf } from "./report.js";
import { find, inBoth, language, text } from "./texts.js";

const MOST_BYTES = 1 << 20;

/**
 * @typedef {import("./checking.js").News & {
 *   language: string, moves: string, level: number, checked?: import("./checking.js").Subject, stopper?: AbortController,
 *   seconds?: number, applied?: {before: string, after: string}
 * }} State
 */

export function startCheck() {
  const choice = find("program-language", HTMLSelectElement);
  const moves = find("check-moves", HTMLSelectElement);
  const button = find("run", HTMLButtonElement);
  const progress = find("check-progress", HTMLProgressElement);
  const report = find("report", HTMLElement);
  const command = find("command", HTMLElement);
  const editor = createEditor(find("editor", HTMLElement), { edited, dropped, run });
  /** @type {(key: string) => string} a tab's own settings, or in a new tab the latest */
  const setting = (key) => tabMemory.get(key) ?? memory.get(key) ?? "";
  const stored = setting("program-language");
  /** @type {State} */
  const state = { language: stored in LANGUAGES ? stored : "python", moves: setting("check-moves") === "10" ? "10" : "5", level: 0 };
  /** @type {unknown[]} what the report was last drawn from */
  let drawn = [];

  /** @param {Partial<State>} change */
  function update(change) {
    Object.assign(state, change);
    choice.value = state.language;
    moves.value = state.moves;
    button.dataset.text = state.stopper ? "stop" : "run";
    button.textContent = text(state.stopper ? "stop" : "run");
    progress.hidden = !state.stopper;
    if (state.share === undefined) progress.removeAttribute("value");
    else progress.value = state.share;
    find("check-status", HTMLOutputElement).value = state.status?.[language].text ?? "";
    find("check-wait", HTMLElement).textContent = state.stopper ? text("waiting", state.seconds) : "";
    find("undo-fix", HTMLElement).hidden = state.applied?.after !== editor.source;
    find("undo-edit", HTMLButtonElement).disabled = !editor.canUndo();
    find("redo-edit", HTMLButtonElement).disabled = !editor.canRedo();
    find("wasm-note", HTMLElement).hidden = LANGUAGES[state.language].runner !== "wasm";
    const { checked, level, warnings } = state;
    const stale = checked?.source !== editor.source || checked.language !== state.language || checked.moves !== state.moves;
    const busy = Boolean(state.stopper);
    const basis = [state.report, warnings, level, stale, busy, language];
    if (basis.every((each, index) => each === drawn[index])) return;
    drawn = basis;
    const result = state.report?.[language];
    drawReport(report, { result, level, stale, busy, checked, warnings: (warnings ?? []).map((warning) => warning[language].text ?? "") }, { reveal, apply, goToLine: editor.goToMark });
    drawQuestion(!stale && !busy ? result?.question : undefined);
    editor.mark(!stale && (result?.unbuilt || level >= LINE_LEVEL) ? lineOf(result) : 0);
  }

  /** @param {Partial<State>} change */
  function configure(change) {
    update(change);
    for (const place of [tabMemory, memory]) {
      place.set("program-language", state.language);
      place.set("check-moves", state.moves);
    }
    editor.configure(state.language);
    const { file, runner } = LANGUAGES[state.language];
    command.replaceChildren();
    if (runner) return;
    add(command, "p", { textContent: text("needsCommand") });
    addCommandSteps(command, file, state.moves);
  }

  /** @param {boolean} wholesale */
  function edited(wholesale) {
    const guess = wholesale ? guessLanguage(editor.source) : undefined;
    if (wholesale && editor.source === state.checked?.source) configure({ language: state.checked.language, moves: state.checked.moves });
    else if (guess) configure({ language: guess });
    else update({});
  }

  /** @param {File} file */
  function dropped(file) {
    if (file.size > MOST_BYTES) return update({ status: inBoth("tooLarge") });
    // A FileReader honours a byte order mark, which file.text() does not.
    const reader = new FileReader();
    reader.onload = () => (editor.source = String(reader.result));
    reader.readAsText(file);
  }

  /** @param {string} [answer] another version, to be proven */
  async function run(answer = "") {
    if (state.stopper) return;
    const { source } = editor;
    if (!source.trim() || source.length > MOST_BYTES || answer.length > MOST_BYTES) return update({ status: inBoth(source.trim() ? "tooLarge" : "empty") });
    if (!LANGUAGES[state.language].runner) return command.scrollIntoView({ block: "nearest" });
    const checked = { source, language: state.language, moves: state.moves };
    const stopper = new AbortController();
    update({ checked, stopper, report: undefined, warnings: [], level: answer ? FIX_LEVEL : 0, seconds: 0, status: inBoth("starting") });
    const start = performance.now();
    const clock = setInterval(() => update({ seconds: Math.round((performance.now() - start) / 1000) }), 1000);
    const result = await check({ ...checked, answer }, stopper.signal, (news) => show(news));
    clearInterval(clock);
    show({ report: result, stopper: undefined, share: undefined, status: stopper.signal.aborted ? inBoth("stopped") : undefined });
  }

  /** @param {Partial<State>} change */
  function show(change) {
    const isFirst = change.report && !state.report;
    update(change);
    // Someone who has gone on typing keeps the keys.
    if (!isFirst || (editor.hasFocus() && editor.source !== state.checked?.source)) return;
    if (!editor.hasFocus()) report.querySelector("h2")?.focus({ preventScroll: true });
    button.parentElement?.scrollIntoView();
  }

  /** @param {Set<string | null>} earlier what was said before */
  const revealed = (earlier) => [...report.querySelectorAll(".said > :not(.steps)")].find((part) => !earlier.has(part.textContent));

  function reveal() {
    const said = new Set([...report.querySelectorAll(".said > *")].map((part) => part.textContent));
    update({ level: state.level + 1 });
    const next = report.querySelector(".steps button");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
    revealed(said)?.scrollIntoView({ block: "start" });
  }

  /** @param {string} mended */
  function apply(mended) {
    const before = editor.source;
    editor.source = mended;
    state.applied = { before, after: editor.source };
    void run();
  }

  find("prove", HTMLElement).onclick = () => {
    const answer = find("answer-text", HTMLTextAreaElement);
    if (answer.value.trim()) void run(answer.value);
    else answer.focus();
  };
  choice.onchange = moves.onchange = () => configure({ language: choice.value, moves: moves.value });
  // The second half of a double click would stop what the first began.
  button.onclick = ({ detail }) => detail > 1 || (state.stopper ? state.stopper.abort() : run());
  find("undo-fix", HTMLElement).onclick = () => {
    state.stopper?.abort();
    editor.source = state.applied?.before ?? editor.source;
  };
  find("undo-edit", HTMLElement).onclick = editor.undo;
  find("redo-edit", HTMLElement).onclick = editor.redo;
  find("example", HTMLElement).onclick = () => {
    editor.source = example;
    configure({ language: "python", moves: "5" });
  };
  configure({});
  return { translate: () => configure({}) };
}
