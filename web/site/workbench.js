// Builds and runs programs for the engine, in the sandboxes that their language needs.
import { Sandbox } from "./sandbox.js";

/** @typedef {{command: ["clang" | "clang++", ...string[]], sources: Record<string, string>, output: string}} Compilation */

/** Python ends a run itself when it can, since it is slow to start. After this much longer, it is ended from outside. */
const PYTHON_GRACE_MILLIS = 3000;
const KEPT_CHARACTERS = 8000;

/** @type {Record<string, string | undefined>} */
const COMPILERS = { wasm: "clang", java: "javac" };

/** @param {unknown} text */
function startAndEnd(text) {
  const whole = String(text ?? "");
  return whole.length <= KEPT_CHARACTERS ? whole : `${whole.slice(0, KEPT_CHARACTERS / 2)}\n...\n${whole.slice(-KEPT_CHARACTERS / 2)}`;
}

export class Workbench {
  /** @type {Map<string, unknown>} what has been compiled */
  binaries = new Map();

  /** @param {import("./languages.js").Runner} runner */
  constructor(runner) {
    const compiler = COMPILERS[runner];
    this.running = new Sandbox(runner);
    this.compiling = compiler ? new Sandbox(compiler) : undefined;
  }

  /**
   * @param {AbortSignal} signal stops all that follows, too
   * @param {(bytes: number, total: number) => void} onProgress
   */
  async open(signal, onProgress) {
    const sandboxes = this.compiling ? [this.running, this.compiling] : [this.running];
    signal.addEventListener("abort", () => sandboxes.forEach((sandbox) => sandbox.abandon?.()));
    this.binaries.clear();
    if (this.compiling) this.running.retire();
    await Promise.all(sandboxes.map((sandbox) => sandbox.load(signal, onProgress)));
  }

  /** @param {Compilation} compilation */
  async compile(compilation) {
    const { binary, failure, ...reply } = (await this.compiling?.ask(compilation)) ?? {};
    if (failure) throw new Error(String(failure));
    if (binary) this.binaries.set(compilation.output, binary);
    return reply;
  }

  /** @param {import("./sandbox.js").Request} request */
  async run(request) {
    const { running } = this;
    const reply = await running.ask({ ...request, binary: this.binaries.get(request.program) }, request.limit + (running.runner === "python" ? PYTHON_GRACE_MILLIS : 0));
    // A script's globals outlive its run. Only drafts may share a worker, since no verdict rests on them.
    if (running.runner === "javascript" && request.variant === undefined) running.retire();
    return {
      ending: ["EXITED", "FLOODED"].find((ending) => ending === reply?.ending) ?? "TIMED_OUT",
      code: Number(reply?.code) || 0,
      output: request.whole ? String(reply?.output ?? "") : startAndEnd(reply?.output),
      errors: startAndEnd(reply?.errors),
      gap: startAndEnd(reply?.gap),
      millis: Math.ceil(Number(reply?.millis)) || (reply ? 1 : request.limit),
    };
  }
}
