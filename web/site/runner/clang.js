// Compiles C and C++ to WebAssembly. ClangBuilder.java chooses the flags, and this adds what the target needs.
// Clang keeps the fetch that it finds as it loads, so this import comes first.
import { offered } from "./offline.js";
import { Exit, commands } from "@yowasp/clang";
import allHeaders from "../../../app/src/main/resources/maxtile/toolchain/all-headers.h";
import recorderSource from "../../../app/src/main/resources/maxtile/toolchain/recorder.c";
import recorderHeader from "../../../app/src/main/resources/maxtile/toolchain/recorder.h";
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
    "recorder.c": recorderSource,
    "recorder.h": recorderHeader,
    "variant.h": variantHeader,
    // wasm.js has these.
    imports: "system\nmaxtile_chosen\n",
  };
  const links = output.endsWith(".wasm");
  const decoder = new TextDecoder();
  let errors = "";
  /** @param {Uint8Array | null} bytes */
  const stderr = (bytes) => void (errors += bytes ? decoder.decode(bytes, { stream: true }) : "");
  try {
    const made = (await commands[compiler]([...flags, ...COMPILING, ...(links ? LINKING : []), "-o", output], files, { stderr, decodeASCII: false }))?.[output];
    return { built: true, errors, ...(links ? { binary: made } : { text: made instanceof Uint8Array ? decoder.decode(made) : "" }) };
  } catch (cause) {
    if (cause instanceof Exit) return { built: false, errors };
    throw cause;
  }
}

serve(async (files) => Object.assign(offered, files), compile);
