// Runs a compiled program. As on a judge, it finds no file to read, and what it writes to one is lost.
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI, wasi } from "@bjorn3/browser_wasi_shim";
import { MOST_OUTPUT, serve } from "./serve.js";

/** What a shell makes of the signal that the same fault gives on a judge. */
const ILLEGAL_INSTRUCTION = 132;
const SEGMENTATION_FAULT = 139;

/** @type {{name: string, module: WebAssembly.Module} | undefined} */
let last;

/**
 * @param {import("./serve.js").Request & {binary: Uint8Array<ArrayBuffer>}} request
 * @param {() => void} begin
 */
async function run({ program, binary, input, variant }, begin) {
  /** @type {Required<import("./serve.js").Outcome>} */
  const outcome = { ending: "EXITED", code: 0, output: "", errors: "", gap: "" };
  const board = () => new OpenFile(new File(new TextEncoder().encode(input)));
  /** @param {"output" | "errors"} key */
  const sink = (key) => {
    const decoder = new TextDecoder();
    return new ConsoleStdout((bytes) => {
      if (key !== "errors" || outcome.errors.length < MOST_OUTPUT) outcome[key] += decoder.decode(bytes, { stream: true });
      if (outcome.output.length > MOST_OUTPUT) throw new Error((outcome.ending = "FLOODED"));
    });
  };
  const folder = new PreopenDirectory("/", new Map());
  folder.path_open = (_, name, flags) => {
    if (flags & wasi.OFLAGS_CREAT) return { ret: 0, fd_obj: name === "dev/stdout" ? sink("output") : new ConsoleStdout(() => {}) };
    return name === "dev/stdin" ? { ret: 0, fd_obj: board() } : { ret: wasi.ERRNO_NOENT, fd_obj: null };
  };
  const system = new WASI(["main"], [], [board(), sink("output"), sink("errors"), folder], { debug: false });
  if (last?.name !== program) last = { name: program, module: await WebAssembly.compile(binary) };
  const instance = await WebAssembly.instantiate(last.module, { wasi_snapshot_preview1: system.wasiImport, env: { system: () => 0, maxtile_chosen: () => variant } });
  begin();
  try {
    outcome.code = system.start({ exports: /** @type {{memory: WebAssembly.Memory, _start: () => void}} */ (instance.exports) });
  } catch (trap) {
    outcome.code = /unreachable/.test(String(trap)) ? ILLEGAL_INSTRUCTION : SEGMENTATION_FAULT;
    if (/divi|remainder|call stack|recursion/.test(String(trap))) outcome.errors += String(trap);
  }
  return outcome;
}

serve(async () => {}, run);
