// Runs Python on Pyodide, whose files arrive as bytes because nothing can be fetched here.
import recorder from "../../../app/src/main/resources/maxtile/toolchain/recorder.py";
import runner from "./runner.py";
import { MOST_OUTPUT, serve } from "./serve.js";

const SIGINT = 2;
const LOOKS_PER_CLOCK = 64;

/** @type {(...words: unknown[]) => string} */
let runProgram;
let deadline = Infinity;
let looks = 0;

/** @param {Record<string, ArrayBuffer>} files */
async function start(files) {
  /** @param {string} name */
  const load = (name) => import(URL.createObjectURL(new Blob([files[name]], { type: "text/javascript" })));
  const realFetch = fetch;
  // Pyodide refuses a worker that has importScripts, though it needs only import().
  Object.assign(globalThis, {
    importScripts: undefined,
    /** @param {unknown} url */
    fetch: async (url) => new Response(files[String(url).replace(/.*\//, "")], { headers: { "Content-Type": "application/wasm" } }),
  });
  const { loadPyodide } = await load("pyodide.mjs");
  const pyodide = await loadPyodide({
    indexURL: "https://pyodide.invalid/",
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
  });
  globalThis.fetch = realFetch;
  // Python looks at this for a signal as it runs, so a hang can be ended with no second thread and no new start.
  pyodide.setInterruptBuffer({
    get 0() {
      if (++looks % LOOKS_PER_CLOCK !== 0 || performance.now() < deadline) return 0;
      deadline = Infinity;
      return SIGINT;
    },
    set 0(_) {},
  });
  pyodide.FS.writeFile("recorder.py", recorder);
  pyodide.FS.writeFile("runner.py", runner);
  runProgram = pyodide.pyimport("runner").run;
}

serve(start, async ({ source, input, limit, size, events }) => {
  deadline = performance.now() + limit;
  const outcome = JSON.parse(runProgram(source, input, size ?? 0, events ?? 0, MOST_OUTPUT));
  const timedOut = deadline === Infinity;
  deadline = Infinity;
  return timedOut ? { ...outcome, ending: "TIMED_OUT" } : outcome;
});
