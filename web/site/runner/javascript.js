// Runs JavaScript once, with as much of Node as contest programs use.
import * as acorn from "acorn";
import { pretendNode } from "../../../app/src/main/resources/maxtile/toolchain/pretend-node.cjs";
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
function format(...values) {
  /** @type {(value: unknown) => string} */
  const show = (value) => (Array.isArray(value) ? `[ ${value.map(show).join(", ")} ]` : typeof value === "bigint" ? `${value}n` : String(value));
  const [first, ...rest] = values;
  const head = typeof first === "string" ? first.replace(/%[dis]/g, (slot) => (rest.length ? String(rest.shift()) : slot)) : show(first);
  return values.length ? [head, ...rest.map(show)].join(" ") : "";
}

/**
 * @param {import("./serve.js").Request} request
 * @param {() => void} begin
 * @returns {Promise<import("./serve.js").Outcome>}
 */
async function run({ program: source, input }, begin) {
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
  onunhandledrejection = (event) => fail(event.reason);
  try {
    const script = asScript(source);
    if (input === undefined) return outcome;
    const { globals, feed } = pretendNode(input, print, exit, { format, bytes: String });
    Object.assign(globalThis, globals, { global: globalThis });
    begin();
    (0, eval)(`(async function(){${script}\n})\n//# sourceURL=${NAME}`)().catch(fail);
    await null;
    if (!ended) feed();
  } catch (error) {
    fail(error);
  }
  // Promises settle before a timer fires, and rejections are reported before a second one does.
  for (let turn = 0; turn < 2; turn++) await new Promise((resolve) => setTimeout(resolve));
  return outcome;
}

serve(async () => {}, run);
