// The screen that checks a program.
import example from "../../examples/wrong.py";
import { add, addPart, showPage } from "../../checker/src/main/resources/maxtile/replay/player.js";
import { createEditor } from "./editor.js";
import { Engine } from "./engine.js";
import { Sandbox } from "./sandbox.js";
import { find, memory, text } from "./texts.js";

const MOST_BYTES = 1 << 20;
const BUILD_MILLIS = 20_000;

/** What gives each language away, surest first. A guess only moves the choice, which the user can change. */
const SIGNS = {
  "Main.java": /\bstatic\s+void\s+main\b/,
  "main.cpp": /^\s*#\s*include\s*<(\w+|bits.*)>/m,
  "main.c": /^\s*#\s*include\s*[<"]/m,
  javascript: /\brequire\s*\(|\bconsole\.log\b/,
  python: /\bprint\s*\(|\binput\s*\(|^\s*def\s/m,
};

export function startCheck() {
  const choice = find("program-language", HTMLSelectElement);
  const moves = find("check-moves", HTMLSelectElement);
  const button = find("run", HTMLButtonElement);
  const status = find("check-status", HTMLOutputElement);
  const progress = find("check-progress", HTMLProgressElement);
  const report = find("report", HTMLElement);
  const engine = new Engine();
  const sandboxes = { python: new Sandbox("python"), javascript: new Sandbox("javascript") };
  const editor = createEditor(find("editor", HTMLElement), { edited, dropped, run: toggle });
  /** @type {(() => void) | undefined} */
  let stop;

  /** @param {boolean} pasted */
  function edited(pasted) {
    memory.set("draft", editor.source);
    if (pasted) queueMicrotask(guessLanguage);
  }

  function guessLanguage() {
    choice.value = Object.entries(SIGNS).find(([, sign]) => sign.test(editor.source))?.[0] ?? choice.value;
    configure();
  }

  function configure() {
    memory.set("program-language", choice.value);
    memory.set("check-moves", moves.value);
    editor.configure(choice.value);
  }

  /** @param {File} file */
  async function dropped(file) {
    if (file.size > MOST_BYTES) return void (status.value = text("tooLarge"));
    // A FileReader honours a byte order mark, which file.text() does not.
    const reader = new FileReader();
    reader.onload = () => load(String(reader.result));
    reader.readAsText(file);
  }

  /** @param {string} source */
  function load(source) {
    editor.source = source;
    guessLanguage();
  }

  function toggle() {
    if (stop) return stop();
    const { source } = editor;
    const language = choice.value;
    report.replaceChildren();
    delete report.dataset.verdict;
    editor.mark(0);
    status.value = !source.trim() ? text("empty") : source.length > MOST_BYTES ? text("tooLarge") : "";
    if (status.value) return;
    if (language === "python" || language === "javascript") return void check(source, sandboxes[language]);
    const input = `./maxtile check ${language}${moves.value === "5" ? "" : ` --moves ${moves.value}`}`;
    addPart(add(report, "div", { className: "said" }), { words: text("compiled"), input }, { copy: text("copy"), copied: text("copied") });
    report.scrollIntoView({ block: "nearest" });
  }

  /** @param {(() => void) | undefined} stopper */
  function setBusy(stopper) {
    stop = stopper;
    button.dataset.text = stop ? "stop" : "run";
    button.textContent = text(stop ? "stop" : "run");
    progress.hidden = !stop;
  }

  /**
   * @param {string} source
   * @param {Sandbox} sandbox
   */
  async function check(source, sandbox) {
    let stopped = false;
    const stopping = new Promise((resolve) => setBusy(() => ((stopped = true), sandbox.abandon(), resolve(undefined))));
    /** @type {import("./engine.js").Helper} */
    const helper = async (what, question) => {
      if (what === "progress") status.value = question.text;
      const outcome = what === "run" && !stopped ? await sandbox.run(source, question) : {};
      return { ...outcome, stop: stopped };
    };
    try {
      status.value = text("starting");
      await Promise.race([stopping, sandbox.load((share) => stopped || (status.value = text("loading", Math.round(100 * share))))]);
      if (!stopped) status.value = text("starting");
      const built = stopped ? undefined : await sandbox.run(source, { limit: BUILD_MILLIS });
      const job = { job: "check", source, name: sandbox.language === "python" ? "main.py" : "main.js", moves: Number(moves.value) };
      const result = stopped || built?.code ? {} : await engine.run(job, helper);
      status.value = stopped ? text("stopped") : result.error ? text("failed", result.error) : "";
      if (built?.code) showSyntaxError(built.errors);
      else show(result, source);
    } catch (cause) {
      status.value = text("failed", cause instanceof Error ? cause.message : cause);
    }
    setBusy(undefined);
  }

  /** @param {string} errors */
  function showSyntaxError(errors) {
    add(report, "p", { textContent: text("unbuilt") });
    add(report, "pre", { className: "problem", textContent: errors });
    editor.mark(Number(/(?:", line |\()(\d+)/.exec(errors)?.[1] ?? 0));
    report.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {import("./engine.js").Result} result
   * @param {string} source as it was checked
   */
  function show({ page, verdict, line, warnings = [] }, source) {
    if (!page) return;
    showPage(report, { ...page, parts: [...page.parts, ...warnings.map((words) => ({ words }))] }, "h2");
    if (line && source === editor.source) {
      editor.mark(line);
      add(add(report, "div", { className: "bar" }), "button", { textContent: text("toLine", line), onclick: editor.goToMark });
    }
    Object.assign(report.dataset, { verdict, line });
    report.querySelector("h2")?.focus({ preventScroll: true });
    report.scrollIntoView();
  }

  choice.value = memory.get("program-language") ?? "python";
  moves.value = memory.get("check-moves") ?? "5";
  editor.source = memory.get("draft") ?? "";
  choice.onchange = moves.onchange = configure;
  button.onclick = toggle;
  find("example", HTMLElement).onclick = () => {
    moves.value = "5";
    load(example);
  };
  configure();
  return { translate: configure };
}
