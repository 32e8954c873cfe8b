// Compiles C and C++ to WebAssembly. ClangBuilder.java chooses the flags, and this adds what the target needs.
// Clang keeps the fetch that it finds as it loads, so this import comes first.
import { offered } from "./offline.js";
import { Exit, commands } from "@yowasp/clang";
import allHeaders from "../../../app/src/main/resources/maxtile/toolchain/all-headers.h";
import { serve } from "./serve.js";
import variantHeader from "./variant.h";

const ALL_HEADERS = "include/bits/stdc++.h";
const COMPILING = ["-fno-exceptions", "-D_WASI_EMULATED_PROCESS_CLOCKS", "-Wno-unknown-warning-option", "-Wno-vla-cxx-extension"];

/** With the stack first, overflowing it is a crash and spoils no data. */
const LINKING = ["-lwasi-emulated-process-clocks", "-Wl,-z,stack-size=8388608,--stack-first,--strip-all,--allow-undefined-file=imports"];

/** @param {import("../workbench.js").Compilation} compilation */
async function compile({ command: [compiler, ...flags], sources: { [ALL_HEADERS]: headers = allHeaders, ...sources }, output }) {
  const files = {
    ...sources,
    include: { bits: { "stdc++.h": headers } },
    "variant.h": variantHeader,
    // wasm.js has these.
    imports: "system\nmaxtile_chosen\n",
  };
  const links = output.endsWith(".wasm");
  const said = { text: "", errors: "" };
  /** @param {keyof typeof said} key */
  const sink = (key) => {
    const decoder = new TextDecoder();
    return (/** @type {Uint8Array | null} */ bytes) => void (said[key] += bytes ? decoder.decode(bytes, { stream: true }) : "");
  };
  try {
    // Text goes to stdout, since every small write to a file copies the whole of it.
    const target = links ? [...LINKING, "-o", output] : [];
    const made = await commands[compiler]([...flags, ...COMPILING, ...target], files, { stdout: sink("text"), stderr: sink("errors"), decodeASCII: false });
    return { built: true, ...said, binary: links ? made?.[output] : undefined };
  } catch (cause) {
    if (cause instanceof Exit) return { built: false, errors: said.errors };
    throw cause;
  }
}

serve(async (files) => Object.assign(offered, files), compile);
