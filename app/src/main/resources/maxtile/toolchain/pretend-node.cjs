// As much of Node as contest programs use, for one run: in a host, and on the site.

/**
 * @param {string} input
 * @param {(text: unknown) => void} print
 * @param {(code?: number) => never} exit
 * @param {{format: (...values: unknown[]) => string, bytes: (text: string) => unknown}} library what the runtime has of its own
 * @returns {{globals: Record<string, unknown>, feed: () => void}} feed gives the input to those who listen for it
 */
function pretendNode(input, print, exit, { format, bytes }) {
  const lines = input.trimEnd().split("\n");
  /** @type {Record<string, ((text?: string) => void)[]>} */
  const listeners = { data: [], line: [], end: [], close: [] };
  /** @type {((line: string) => void)[]} */
  const questions = [];
  /** @param {string} event */
  const end = (event) => listeners[event].splice(0).forEach((listener) => listener());
  /** @type {{on: (event: string, listener: () => void) => object} & Record<string | symbol, unknown>} */
  const stream = {
    fd: 0,
    on: (event, listener) => (listeners[event]?.push(listener), stream),
    /** @type {(event: string, listener: () => void) => object} */
    once: (event, listener) => stream.on(event, listener),
    /** @type {(prompt: string, listener: (line: string) => void) => void} */
    question: (prompt, listener) => (print(prompt), void questions.push(listener)),
    close: () => end("close"),
    setEncoding: () => stream,
    resume: () => stream,
    pause: () => stream,
    async *[Symbol.asyncIterator]() {
      yield* lines;
    },
  };
  const process = { platform: "linux", argv: ["node", "main.js"], env: {}, stdin: stream, stdout: { write: print }, stderr: { write() {} }, exit };
  /** @param {unknown} file */
  const isInput = (file) => file === 0 || /^\/dev\/(stdin|fd\/0)$/.test(String(file));
  /**
   * A judge has no other file.
   * @param {unknown} file
   */
  const open = (file) => {
    if (!isInput(file)) throw new Error(`ENOENT: no such file or directory, open '${file}'`);
    return stream;
  };
  /** @type {(file: unknown, encoding?: unknown) => unknown} */
  const readFileSync = (file, encoding) => open(file) && (encoding ? input : bytes(input));
  /** @type {(file: unknown, text: unknown) => void} */
  const writeSync = (file, text) => void ((file === 1 || file === "/dev/stdout") && print(text));
  /** @type {Record<string, unknown>} */
  const modules = {
    fs: { readFileSync, existsSync: isInput, createReadStream: open, writeSync, writeFileSync: writeSync },
    readline: { createInterface: () => stream },
    path: { join: (/** @type {string[]} */ ...parts) => parts.join("/"), resolve: (/** @type {string[]} */ ...parts) => parts.join("/") },
    process,
  };
  /** @param {string} name */
  const require = (name) => {
    const module = modules[name.replace("node:", "")];
    if (!module) throw new Error(`Cannot find module '${name}'`);
    return module;
  };
  const main = { exports: {} };
  require.main = main;
  const log = (/** @type {unknown[]} */ ...values) => print(`${format(...values)}\n`);
  const terminal = { log, info: log, table: log, error() {}, warn() {}, time() {}, timeEnd: log };
  const feed = () => {
    for (const listener of listeners.data) listener(input);
    for (const line of lines) for (const listener of questions.length ? questions.splice(0, 1) : listeners.line) listener(line);
    end("end");
    end("close");
  };
  return { globals: { require, process, console: terminal, module: main, exports: {}, __dirname: "." }, feed };
}

module.exports = { pretendNode };
