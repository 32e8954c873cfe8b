// What all runners share: the port to sandbox.js.

/** @typedef {import("../sandbox.js").Request} Request */
/**
 * @typedef {object} Outcome
 * @property {string} ending
 * @property {number} code
 * @property {string} output
 * @property {string} errors
 * @property {string} [gap] what it needs and the page lacks
 */

export const MOST_OUTPUT = 1 << 20;

/**
 * @template Question
 * @param {(files: Record<string, ArrayBuffer>) => Promise<unknown>} start
 * @param {(question: Question, begin: () => void) => Promise<object>} answer calls begin when the time is to count
 */
export function serve(start, answer) {
  onmessage = ({ ports: [port] }) => {
    postMessage(null);
    port.onmessage = async ({ data }) => {
      let begun = performance.now();
      const begin = () => ((begun = performance.now()), port.postMessage("begun"));
      try {
        const reply = data.files ? void (await start(data.files)) : await answer(data, begin);
        port.postMessage({ ...reply, millis: performance.now() - begun });
      } catch (cause) {
        port.postMessage({ failure: String(cause), ending: "EXITED", code: 1, errors: String(cause) });
      }
    };
  };
}
