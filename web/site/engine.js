// The page's side of Host.java.

/** @typedef {import("../../checker/src/main/resources/maxtile/replay/player.js").Page} Page */
/**
 * @typedef {object} Result which keys it has depends on the job
 * @property {string} [failure] our own fault
 * @property {string} [error] the input's fault
 * @property {number} [line]
 * @property {string} [text]
 * @property {Page} [page]
 * @property {Page[]} [pages] a report at each level of help
 * @property {string} [verdict]
 * @property {string} [mended]
 * @property {boolean} [isWhole] whether that text passes
 * @property {string} [question] for a chatbot
 * @property {string} [unbuilt]
 * @property {boolean} [mayBuild] with another compiler
 * @property {string} [gap] what the program needs and the page lacks
 * @property {number[][]} [rows]
 * @property {string[]} [badWords]
 * @property {string[]} [notes]
 * @property {number} [largest]
 */
/** @typedef {{en: Result, ko: Result}} Told */
/** @typedef {Told & import("./sandbox.js").Request & import("./workbench.js").Compilation} Question */
/** @typedef {(what: string, question: Question) => object | Promise<object>} Helper */

/** The smallest module with a structure (WasmGC) and a variable that holds an exception (exnref). */
const PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 2, 95, 0, 96, 0, 0, 3, 2, 1, 1, 10, 6, 1, 4, 1, 1, 105, 11]);

export const isSupported = typeof WebAssembly === "object" && WebAssembly.validate(PROBE);

export class Engine {
  /** @type {Worker | undefined} */
  worker;
  /** @type {Promise<unknown>} */
  queue = Promise.resolve();

  /**
   * Jobs are done in order.
   * @param {object} job
   * @param {Helper} [helper] answers what the engine asks on the way
   * @returns {Promise<Told>}
   */
  run(job, helper = () => ({})) {
    const result = this.queue
      .then(async () => {
        const worker = this.worker ?? new Worker("engine.js");
        if (!this.worker) await this.converse((this.worker = worker), helper);
        worker.postMessage(JSON.stringify(job));
        return this.converse(worker, helper);
      })
      .catch((cause) => {
        this.worker?.terminate();
        this.worker = undefined;
        const failure = String(cause?.message ?? cause);
        return { en: { failure }, ko: { failure } };
      });
    this.queue = result;
    return result;
  }

  /** Ends it for good, whatever it is doing. */
  close() {
    this.worker?.terminate();
  }

  /**
   * @param {Worker} worker
   * @param {Helper} helper
   * @returns {Promise<Told>}
   */
  converse(worker, helper) {
    return new Promise((resolve, reject) => {
      worker.onerror = (event) => reject(new Error(event.message ?? "engine.js"));
      worker.onmessage = ({ data }) => {
        const [what, details] = JSON.parse(data);
        if (what === "done") return resolve(details);
        Promise.resolve(helper(what, details)).then((reply) => worker.postMessage(JSON.stringify(reply)), reject);
      };
    });
  }
}
