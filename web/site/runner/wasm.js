// Runs a compiled program. Any file that it reads holds the board, and any that it writes is its output.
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
async function run({ program, binary, input, size, events, variant }, begin) {
  /** @type {Required<import("./serve.js").Outcome>} */
  const outcome = { ending: "EXITED", code: 0, output: "", errors: "", recording: "", read: "", written: "", gap: "" };
  const board = () => new OpenFile(new File(new TextEncoder().encode(input)));
  /** @param {"output" | "errors" | "recording"} key */
  const sink = (key) => {
    const decoder = new TextDecoder();
    return new ConsoleStdout((bytes) => {
      if (key !== "errors" || outcome.errors.length < MOST_OUTPUT) outcome[key] += decoder.decode(bytes, { stream: true });
      if (outcome.output.length > MOST_OUTPUT) throw new Error((outcome.ending = "FLOODED"));
    });
  };
  const folder = new PreopenDirectory("/", new Map());
  folder.path_open = (_, name, flags) => {
    if (name === "maxtile.trace") return { ret: 0, fd_obj: sink("recording") };
    const writes = Boolean(flags & wasi.OFLAGS_CREAT);
    if (!name.startsWith("dev/")) outcome[writes ? "written" : "read"] = name;
    return { ret: 0, fd_obj: writes ? sink("output") : board() };
  };
  const system = new WASI(["main"], [`MAXTILE_SIZE=${size}`, `MAXTILE_EVENTS=${events}`], [board(), sink("output"), sink("errors"), folder], { debug: false });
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
