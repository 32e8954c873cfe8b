// What both runners share: the port to sandbox.js.

/** @typedef {import("../sandbox.js").Request & {source: string}} Request */
/** @typedef {Partial<import("../sandbox.js").Outcome>} Outcome */

export const MOST_OUTPUT = 1 << 20;

/**
 * @param {(files: Record<string, ArrayBuffer>) => Promise<void>} start
 * @param {(request: Request) => Promise<Outcome>} run
 */
export function serve(start, run) {
  onmessage = ({ ports: [port] }) => {
    postMessage(null);
    port.onmessage = ({ data }) =>
      (data.files ? start(data.files) : run(data)).then(
        (outcome) => port.postMessage(outcome ?? {}),
        (cause) => port.postMessage({ failure: String(cause), ending: "EXITED", code: 1, errors: String(cause) }),
      );
  };
}
