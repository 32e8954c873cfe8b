// Runs JavaScript once, with as much of Node as contest programs use.
import * as acorn from "acorn";
import { instrument } from "../../../app/src/main/resources/maxtile/toolchain/instrument.cjs";
import { Recorder } from "../../../app/src/main/resources/maxtile/toolchain/recorder.cjs";
import { MOST_OUTPUT, serve } from "./serve.js";

const NAME = "main.js";

/** Thrown to end the program. */
const EXIT = Symbol("exit");

/**
 * Turns imports into calls of require, and keeps every line's number.
 * @param {string} source
 */
function asScript(source) {
  const lenient = { allowReturnOutsideFunction: true, allowImportExportEverywhere: true, allowAwaitOutsideFunction: true };
  const imports = acorn.parse(source, { ecmaVersion: "latest", ...lenient }).body.filter((node) => node.type === "ImportDeclaration");
  return imports.reduceRight((text, node) => {
    const names = node.specifiers.map((name) => {
      const member = name.type === "ImportSpecifier" ? `.${source.slice(name.imported.start, name.imported.end)}` : "";
      return `const ${name.local.name}=require(${node.source.raw})${member};`;
    });
    return text.slice(0, node.start) + names.join("") + source.slice(node.start, node.end).replace(/[^\n]/g, "") + text.slice(node.end);
  }, source.replace(/^#!/, "//"));
}

/** @param {unknown[]} values */
function format(values) {
  /** @type {(value: unknown) => string} */
  const show = (value) => (Array.isArray(value) ? `[ ${value.map(show).join(", ")} ]` : typeof value === "bigint" ? `${value}n` : String(value));
  const [first, ...rest] = values;
  const head = typeof first === "string" ? first.replace(/%[dis]/g, (slot) => (rest.length ? String(rest.shift()) : slot)) : show(first);
  return `${values.length ? [head, ...rest.map(show)].join(" ") : ""}\n`;
}

/**
 * @param {string} input
 * @param {(text: unknown) => void} print
 * @param {(code?: number) => never} exit
 * @returns {{globals: Record<string, unknown>, feed: () => void}} feed gives the input to those who listen for it
 */
function pretendNode(input, print, exit) {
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
  const process = { platform: "linux", argv: ["node", NAME], env: {}, stdin: stream, stdout: { write: print }, stderr: { write() {} }, exit };
  /** @type {Record<string, unknown>} */
  const modules = {
    fs: { readFileSync: () => input, existsSync: () => true, createReadStream: () => stream, writeSync: (/** @type {number} */ _, /** @type {string} */ text) => print(text) },
    readline: { createInterface: () => stream },
    path: { join: (/** @type {string[]} */ ...parts) => parts.join("/"), resolve: (/** @type {string[]} */ ...parts) => parts.join("/") },
    process,
  };
  /** @param {string} name */
  const require = (name) => {
    const module = modules[name.replace("node:", "")];
    if (!module) throw new Error(`Cannot find module '${name}' in this browser`);
    return module;
  };
  const log = (/** @type {unknown[]} */ ...values) => print(format(values));
  const console = { log, info: log, table: log, error() {}, warn() {}, time() {}, timeEnd: log };
  const feed = () => {
    for (const listener of listeners.data) listener(input);
    for (const line of lines) for (const listener of questions.length ? questions.splice(0, 1) : listeners.line) listener(line);
    end("end");
    end("close");
  };
  return { globals: { require, process, console, module: { exports: {} }, exports: {}, global: globalThis, __dirname: "." }, feed };
}

/**
 * @param {import("./serve.js").Request} request
 * @returns {Promise<import("./serve.js").Outcome>}
 */
async function run({ source, input, size, events }) {
  const outcome = { ending: "EXITED", code: 0, output: "", errors: "" };
  let ended = false;
  /** @type {(code?: number) => never} */
  const exit = (code = 0) => {
    if (!ended) outcome.code = code;
    ended = true;
    throw EXIT;
  };
  /** @param {unknown} text */
  const print = (text) => {
    if (!ended) outcome.output += text;
    if (outcome.output.length > MOST_OUTPUT) outcome.ending = "FLOODED";
    if (outcome.ending === "FLOODED") exit();
  };
  /** @param {unknown} error */
  const fail = (error) => {
    if (ended) return;
    const frames = error instanceof Error ? (error.stack ?? "").split("\n").filter((line) => line.includes(NAME)) : [];
    Object.assign(outcome, { code: 1, errors: [String(error), ...frames.slice(0, 4)].join("\n") });
    ended = true;
  };
  const recorder = events && size ? new Recorder(size, events, exit) : undefined;
  onunhandledrejection = (event) => fail(event.reason);
  try {
    const script = asScript(recorder ? instrument(acorn, source) : source);
    if (input === undefined) return outcome;
    const { globals, feed } = pretendNode(input, print, exit);
    Object.assign(globalThis, globals, { $maxtile: recorder });
    (0, eval)(`(async function(){${script}\n})\n//# sourceURL=${NAME}`)().catch(fail);
    await null;
    if (!ended) feed();
  } catch (error) {
    fail(error);
  }
  // Promises settle before a timer fires, and rejections are reported before a second one does.
  for (let turn = 0; turn < 2; turn++) await new Promise((resolve) => setTimeout(resolve));
  return { ...outcome, recording: recorder?.text() };
}

serve(async () => {}, run);
