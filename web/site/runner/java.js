// Runs a compiled Java program, each time in a fresh instance. Host.java is the other side.
import { TOO_DEEP } from "../languages.js";
import { MOST_OUTPUT, serve } from "./serve.js";

const NAME = "Main.java";
const CHANNELS = /** @type {const} */ (["output", "errors", "gap", "setting"]);

/** Each holds a thousand calls. A draft that recurs without end should not take long to say so. */
const MOST_STACKS = 1100;
const MOST_STACKS_IN_DRAFT = 30;

/** Thrown to end the program. */
const HALT = Symbol("halt");

/** Without JavaScript Promise Integration there is only the one stack. */
const { Suspending, promising = (/** @type {() => void} */ start) => async () => start() } = /** @type {StackSwitching} */ (/** @type {unknown} */ (WebAssembly));

/** @type {{name: string, module: WebAssembly.Module} | undefined} */
let last;

/**
 * @param {import("./serve.js").Request & {binary: Int8Array<ArrayBuffer>}} request
 * @param {() => void} begin
 */
async function run({ program, binary, input, variant }, begin) {
  const board = new TextEncoder().encode(input);
  /** @type {Record<string, number | undefined>} */
  const settings = { MAXTILE_VARIANT: variant };
  /** @type {number[][]} */
  const channels = CHANNELS.map(() => []);
  /** @param {typeof CHANNELS[number]} name */
  const take = (name) => new TextDecoder().decode(new Uint8Array(channels[CHANNELS.indexOf(name)].splice(0)));
  const end = { ending: "EXITED", code: 1, line: 0, gap: "" };
  let stacks = 0;

  async function newStack() {
    if (stacks === (variant === undefined ? MOST_STACKS : MOST_STACKS_IN_DRAFT)) return 0;
    stacks++;
    // The caller's stack is put aside before the next one starts.
    await null;
    await promising(exports.resume)();
    stacks--;
    return 1;
  }

  const host = {
    inputLength: () => board.length,
    inputByte: (/** @type {number} */ at) => board[at],
    /** @type {(channel: number, value: number) => void} */
    put(channel, value) {
      if (channels[channel].length <= MOST_OUTPUT) channels[channel].push(value);
      else if (CHANNELS[channel] === "output") throw ((end.ending = "FLOODED"), HALT);
    },
    setting: () => settings[take("setting")] ?? -1,
    newStack: Suspending ? new Suspending(newStack) : () => (exports.resume(), 1),
    /** @type {(code: number, line: number) => never} */
    halt(code, line) {
      Object.assign(end, { code: code & 255, line });
      throw HALT;
    },
  };
  if (last?.name !== program) last = { name: program, module: await WebAssembly.compile(binary) };
  const exports = /** @type {{run: () => void, resume: () => void}} */ ((await WebAssembly.instantiate(last.module, importsOf(last.module, host))).exports);
  begin();
  try {
    await promising(exports.run)();
  } catch (trap) {
    // Java's own exceptions end in a halt, so this is one of WebAssembly's limits.
    if (trap !== HALT) end.gap = /call stack|too much recursion/.test(String(trap)) ? TOO_DEEP : String(trap);
  }
  const { line, gap, ...ending } = end;
  const errors = take("errors") + (line ? `\tat ${NAME}:${line}\n` : "");
  return { ...ending, errors, output: take("output"), gap: take("gap") || gap };
}

/**
 * What TeaVM's library asks of a browser and does not get is a gap, but only once it is called.
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.ModuleImports} host
 */
function importsOf(module, host) {
  /** @type {Record<string, WebAssembly.ModuleImports>} */
  const imports = {
    host,
    teavmMath: /** @type {WebAssembly.ModuleImports} */ (/** @type {unknown} */ (Math)),
    teavm: { currentTimeMillis: Date.now },
    env: { memory: new WebAssembly.Memory({ initial: 64, maximum: 64 }) },
    teavmMemory: { heapOffset: 0, maxSize: 0 },
  };
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    (imports[group] ??= {})[name] ??= () => {
      throw new Error(`${group}.${name}`);
    };
  }
  return imports;
}

serve(async () => {}, run);
