// Runs a runner where it can reach neither the network nor this page: in a worker made from a blob, inside a frame
// with no origin, whose policy the worker inherits. A worker loaded by its URL would not inherit it.
import { download } from "./downloads.js";

/** @typedef {{program: string, input?: string, limit: number, whole?: number, variant?: number}} Request with no input, only a build */

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

/** The frame's whole script. A message with a runner's source replaces the worker. */
function relay() {
  /** @type {Worker | undefined} */
  let worker;
  onmessage = ({ data, ports: [port], source }) => {
    if (source !== parent) return;
    worker?.terminate();
    if (!port) return;
    const url = URL.createObjectURL(new Blob([data], { type: "text/javascript" }));
    worker = new Worker(url);
    worker.onmessage = () => URL.revokeObjectURL(url);
    worker.postMessage(null, [port]);
  };
}

/** @returns {Promise<Window>} */
function openFrame() {
  const frame = Object.assign(document.createElement("iframe"), { hidden: true, sandbox: "allow-scripts" });
  frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${relay})()</script>`;
  document.body.append(frame);
  return new Promise((resolve) => (frame.onload = () => frame.contentWindow && resolve(frame.contentWindow)));
}

export class Sandbox {
  /** @type {MessagePort | undefined} */
  port;
  /** @type {Record<string, ArrayBuffer> | undefined} */
  files;
  /** @type {Promise<Window> | undefined} */
  frame;
  /** @type {(() => void) | undefined} ends the wait for the runner, if there is one */
  abandon;

  /** @param {string} runner the name of its script */
  constructor(runner) {
    this.runner = runner;
  }

  /**
   * @param {AbortSignal} signal
   * @param {(bytes: number, total: number) => void} onProgress
   */
  async load(signal, onProgress) {
    this.files ??= await download(this.runner, signal, onProgress);
    await (this.frame ??= openFrame());
  }

  /** The next question gets a new worker. */
  retire() {
    this.port = undefined;
    void this.frame?.then((frame) => frame.postMessage("", "*"));
  }

  /**
   * The limit starts once the runner has.
   * @param {object} question
   * @param {number} [millis]
   * @returns {Promise<Record<string, unknown> | undefined>} nothing if there is no reply in time
   */
  async ask(question, millis) {
    if (!this.port) {
      const channel = new MessageChannel();
      (await this.frame)?.postMessage(this.files?.runner, "*", [channel.port2]);
      this.port = channel.port1;
      const started = await this.exchange({ files: this.files });
      if (started?.failure) throw new Error(String(started.failure));
    }
    return this.exchange(question, millis);
  }

  /**
   * @param {object} message
   * @param {number} [millis]
   * @returns {Promise<Record<string, unknown> | undefined>}
   */
  exchange(message, millis) {
    return new Promise((resolve) => {
      let timer = 0;
      /** @param {Record<string, unknown>} [reply] */
      const settle = (reply) => {
        clearTimeout(timer);
        this.abandon = undefined;
        if (this.port) this.port.onmessage = null;
        if (!reply || reply.failure) this.retire();
        resolve(reply);
      };
      if (!this.port) return settle();
      this.abandon = () => settle();
      this.port.onmessage = ({ data }) => {
        if (data !== "begun") settle(Object(data));
        else if (millis && !timer) timer = window.setTimeout(settle, millis);
      };
      this.port.postMessage(message);
    });
  }
}
