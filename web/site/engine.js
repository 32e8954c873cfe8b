// The page's side of Host.java.
import { language } from "./texts.js";

/** @typedef {import("../../checker/src/main/resources/maxtile/replay/player.js").Page} Page */
/**
 * @typedef {object} Result which keys it has depends on the job
 * @property {string} [error]
 * @property {number} [line]
 * @property {Page} [page]
 * @property {string} [verdict]
 * @property {string[]} [warnings]
 * @property {number[][]} [rows]
 * @property {string[]} [notes]
 * @property {number} [largest]
 * @property {string} [hint]
 */
/** @typedef {{text: string} & import("./sandbox.js").Request} Question */
/** @typedef {(what: string, question: Question) => object | Promise<object>} Helper */

/** The smallest module that declares a structure. */
const NEEDS_GC = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0]);

export const isSupported = typeof WebAssembly === "object" && WebAssembly.validate(NEEDS_GC);

export class Engine {
  /** @type {Worker | undefined} */
  worker;
  /** @type {Promise<unknown>} */
  queue = Promise.resolve();

  /**
   * Jobs are done in order.
   * @param {object} job
   * @param {Helper} [helper] answers what the engine asks on the way
   * @returns {Promise<Result>}
   */
  run(job, helper = () => ({})) {
    const result = this.queue
      .then(async () => {
        if (!this.worker) await this.converse((this.worker = new Worker("engine.js")), helper);
        this.worker.postMessage(JSON.stringify({ ...job, language }));
        return this.converse(this.worker, helper);
      })
      .catch((cause) => {
        this.worker?.terminate();
        this.worker = undefined;
        return { error: String(cause?.message ?? cause) };
      });
    this.queue = result;
    return result;
  }

  /**
   * @param {Worker} worker
   * @param {Helper} helper
   * @returns {Promise<Result>}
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
