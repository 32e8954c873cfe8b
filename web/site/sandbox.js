// Runs the learner's program where it can reach neither the network nor this page: in a worker made from a blob, inside
// a frame with no origin, whose policy the worker inherits. A worker loaded by its URL would not inherit it.
/* global PYODIDE_SIZES */

/** @typedef {{input?: string, limit: number, size?: number, events?: number}} Request with no input, only a build */
/** @typedef {{ending: string, code: number, output: string, errors: string, recording: string, millis: number}} Outcome */
/** @typedef {"python" | "javascript"} Language */

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

/** A runner ends a run itself when it can. After this much longer, it is ended from outside. */
const GRACE_MILLIS = { python: 3000, javascript: 0 };

const LOADING_MILLIS = 120_000;
const KEPT_CHARACTERS = 8192;

/** The frame's whole script. A message with a runner's source replaces the worker. */
function relay() {
  /** @type {Worker | undefined} */
  let worker;
  onmessage = ({ data, ports, source }) => {
    if (source !== parent) return;
    worker?.terminate();
    const url = URL.createObjectURL(new Blob([data], { type: "text/javascript" }));
    worker = new Worker(url);
    worker.onmessage = () => URL.revokeObjectURL(url);
    worker.postMessage(null, [...ports]);
  };
}

/**
 * @param {string} path
 * @param {(bytes: number) => void} [onBytes]
 */
async function download(path, onBytes) {
  const response = await fetch(path);
  if (!response.ok || !response.body) throw new Error(`${path}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      onBytes?.(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}

/** @param {unknown} text */
function startAndEnd(text) {
  const whole = String(text ?? "");
  return whole.length <= KEPT_CHARACTERS ? whole : `${whole.slice(0, KEPT_CHARACTERS / 2)}\n...\n${whole.slice(-KEPT_CHARACTERS / 2)}`;
}

export class Sandbox {
  /** @type {MessagePort | undefined} */
  port;
  /** @type {Record<string, ArrayBuffer> | undefined} */
  files;
  /** @type {Promise<Window> | undefined} */
  frame;
  /** Ends the wait for a runner, if there is one. */
  abandon = () => {};

  /** @param {Language} language */
  constructor(language) {
    this.language = language;
  }

  /** @param {(share: number) => void} onProgress */
  async load(onProgress) {
    const names = this.language === "python" ? Object.keys(PYODIDE_SIZES) : [];
    const total = Object.values(PYODIDE_SIZES).reduce((sum, size) => sum + size);
    let loaded = 0;
    /** @type {(name: string) => Promise<[string, ArrayBuffer]>} */
    const fetchFile = async (name) => [name, await download(`pyodide/${name}`, (bytes) => onProgress((loaded += bytes) / total))];
    this.files ??= Object.fromEntries([["runner", await download(`${this.language}.js`)], ...(await Promise.all(names.map(fetchFile)))]);
  }

  /** @returns {Promise<Window>} */
  openFrame() {
    const frame = Object.assign(document.createElement("iframe"), { hidden: true, sandbox: "allow-scripts" });
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>(${relay})()</script>`;
    document.body.append(frame);
    return new Promise((resolve) => (frame.onload = () => frame.contentWindow && resolve(frame.contentWindow)));
  }

  /**
   * @param {object} message
   * @param {number} millis
   * @returns {Promise<Partial<Outcome> & {failure?: string} | undefined>} nothing if there is no reply in time
   */
  exchange(message, millis) {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.abandon(), millis);
      this.abandon = () => {
        clearTimeout(timer);
        this.abandon = () => {};
        this.port = undefined;
        void this.frame?.then((frame) => frame.postMessage("", "*"));
        resolve(undefined);
      };
      if (!this.port) return this.abandon();
      this.port.onmessage = ({ data }) => {
        clearTimeout(timer);
        this.abandon = () => {};
        resolve(Object(data));
      };
      this.port.postMessage(message);
    });
  }

  /**
   * @param {string} source
   * @param {Request} request
   * @returns {Promise<Outcome>}
   */
  async run(source, request) {
    // JavaScript gets a new worker for each run. Python takes too long to start for that.
    if (!this.port || this.language === "javascript") {
      const channel = new MessageChannel();
      (await (this.frame ??= this.openFrame())).postMessage(this.files?.runner, "*", [channel.port2]);
      this.port = channel.port1;
      const started = await this.exchange({ files: this.files }, LOADING_MILLIS);
      if (started?.failure) {
        this.port = undefined;
        throw new Error(started.failure);
      }
    }
    const start = performance.now();
    const reply = await this.exchange({ source, ...request }, request.limit + GRACE_MILLIS[this.language]);
    if (reply?.failure) this.port = undefined;
    return {
      ending: ["EXITED", "FLOODED"].find((ending) => ending === reply?.ending) ?? "TIMED_OUT",
      code: Number(reply?.code) || 0,
      output: startAndEnd(reply?.output),
      errors: startAndEnd(reply?.errors),
      recording: String(reply?.recording ?? ""),
      millis: Math.ceil(performance.now() - start),
    };
  }
}
