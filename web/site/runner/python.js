// Runs Python on Pyodide.
import { offered } from "./offline.js";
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
  Object.assign(offered, files);
  // Pyodide refuses a worker that has importScripts, though it needs only import().
  Object.assign(globalThis, { importScripts: undefined });
  const { loadPyodide } = await load("pyodide.mjs");
  const pyodide = await loadPyodide({
    indexURL: "https://pyodide.invalid/",
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
  });
  // Python looks at this for a signal as it runs, so a hang can be ended with no second thread and no new start.
  pyodide.setInterruptBuffer({
    get 0() {
      if (++looks % LOOKS_PER_CLOCK !== 0 || performance.now() < deadline) return 0;
      deadline = Infinity;
      return SIGINT;
    },
    set 0(_) {},
  });
  pyodide.FS.writeFile("runner.py", runner);
  runProgram = pyodide.pyimport("runner").run;
}

/**
 * @param {import("./serve.js").Request} request
 * @param {() => void} begin
 */
async function run({ program, input, limit }, begin) {
  begin();
  deadline = performance.now() + limit;
  try {
    const outcome = JSON.parse(runProgram(program, input, MOST_OUTPUT));
    return deadline === Infinity ? { ...outcome, ending: "TIMED_OUT", errors: "" } : outcome;
  } catch (fatal) {
    // The browser's own stack can end before Python's limit does.
    throw /call stack|too much recursion/.test(String(fatal)) ? "RecursionError: maximum recursion depth exceeded" : fatal;
  } finally {
    deadline = Infinity;
  }
}

serve(start, run);
