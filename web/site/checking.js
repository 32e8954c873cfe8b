// One check, from the downloads to the report.
import { Engine } from "./engine.js";
import { LANGUAGES } from "./languages.js";
import { inBoth } from "./texts.js";
import { Workbench } from "./workbench.js";

/** @typedef {import("./engine.js").Told} Told */
/** @typedef {{source: string, language: string, moves: string, answer?: string}} Subject */
/**
 * @typedef {object} News what has changed
 * @property {Told} [status]
 * @property {number} [share] of a download
 * @property {Told[]} [warnings]
 * @property {Told} [report]
 */

const benches = { python: new Workbench("python"), javascript: new Workbench("javascript"), wasm: new Workbench("wasm"), java: new Workbench("java") };

/** @param {number} bytes */
const megabytes = (bytes) => Math.round(bytes / 1e6);

/**
 * @param {Subject} subject
 * @param {AbortSignal} signal
 * @param {(news: News) => void} tell
 * @returns {Promise<Told | undefined>} once it is stopped, at once, with whatever was found by then
 */
export async function check({ source, language, moves, answer }, signal, tell) {
  const { file, runner = "python" } = LANGUAGES[language];
  const bench = benches[runner];
  const engine = new Engine();
  /** @type {Told[]} */
  const warnings = [];
  /** @type {Told | undefined} */
  let ifStopped;

  /** @type {import("./engine.js").Helper} */
  const helper = (what, question) => {
    if (signal.aborted) return {};
    if (what === "run") return bench.run(question);
    if (what === "compile") return bench.compile(question);
    if (what === "discard") bench.binaries.delete(question.program);
    if (what === "progress") tell({ status: question });
    if (what === "warning") tell({ warnings: (warnings.push(question), [...warnings]) });
    if (what === "explained") tell({ report: question });
    if (what === "ifStopped") ifStopped = question;
    return {};
  };

  async function work() {
    await bench.open(signal, (bytes, total) => {
      if (!signal.aborted) tell({ share: bytes / total, status: inBoth(runner === "python" ? "loadingPython" : "loadingCompiler", megabytes(bytes), megabytes(total)) });
    });
    signal.throwIfAborted();
    tell({ share: undefined, status: inBoth("starting") });
    return engine.run({ job: "check", source, name: file, moves: Number(moves), answer }, helper);
  }

  try {
    return await Promise.race([new Promise((resolve) => signal.addEventListener("abort", () => resolve(ifStopped))), work()]);
  } catch (cause) {
    const failure = cause instanceof Error ? cause.message : String(cause);
    return { en: { failure }, ko: { failure } };
  } finally {
    engine.close();
  }
}
