// Runs JavaScript programs one after another, each in a context of its own. Hosts.java gives the protocol.
const fs = require("node:fs");
const util = require("node:util");
const vm = require("node:vm");
const { pretendNode } = require("./pretend-node.cjs");

const MOST_OUTPUT = Number(process.env.MAXTILE_MOST_OUTPUT);

/** A pause to collect garbage is no fault of the run that it falls in. */
const SLACK_MILLIS = 20;

/** A context's own globals are slow to look up, so the busiest are handed in as parameters. */
const BUSY_GLOBALS = "Math,Array,Number,JSON,Infinity,undefined";

/** Thrown to end a program. */
const EXIT = Symbol("exit");

/**
 * @param {string} name
 * @param {number} millis
 */
function answer(name, millis) {
  let output = "";
  /** @type {string | undefined} */
  let ending;
  /** @type {(code?: number) => never} */
  const exit = (code = 0) => {
    ending ??= code ? "failed" : "ok";
    throw EXIT;
  };
  /** @param {unknown} text */
  const print = (text) => {
    if (!ending) output += text;
    if (output.length >= MOST_OUTPUT) exit(1);
  };
  const input = fs.readFileSync(String(process.env.MAXTILE_INPUT), "utf8");
  const { globals, feed } = pretendNode(input, print, exit, { format: util.format, bytes: Buffer.from });
  const source = fs.readFileSync(name, "utf8").replace(/^#!/, "//");
  const context = vm.createContext({ ...globals, Buffer, structuredClone: globalThis.structuredClone, $feed: feed }, { microtaskMode: "afterEvaluate" });
  const start = performance.now();
  try {
    const script = `var global=this;((${BUSY_GLOBALS})=>(function(){${source}\n}).call({}))(${BUSY_GLOBALS});$feed()`;
    vm.runInContext(script, context, { timeout: millis + SLACK_MILLIS });
  } catch (error) {
    ending ??= Object(error).code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? "stopped" : "failed";
  }
  ending ??= Object(globals.process).exitCode ? "failed" : "ok";
  return `${ending} ${Math.round(performance.now() - start)} ${Buffer.from(output.slice(0, MOST_OUTPUT)).toString("hex")}\n`;
}

require("node:readline")
  .createInterface({ input: process.stdin })
  .on("line", (request) => {
    const [, millis, name] = request.split(" ");
    process.stdout.write(answer(name, Number(millis)));
  });
