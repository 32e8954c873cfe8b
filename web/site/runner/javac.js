// Compiles Java to WebAssembly. The module web-java is the compiler, and TeaVM's runtime stands before this script.
/* global TeaVM */
import { serve } from "./serve.js";

/** @typedef {{publicType: string, text: string, release: string}} Compilation */

/** @type {(compilation: Compilation) => {binary: Int8Array, start: string, errors: string, gap: string}} */
let compiler;

/** @param {Record<string, ArrayBuffer>} files */
async function start(files) {
  /** @type {Map<string, [start: number, length: number]>} */
  const index = new Map(Object.entries(JSON.parse(new TextDecoder().decode(files["library.json"]))));
  /** @type {Map<string, string>} */
  const folders = new Map();
  for (const path of index.keys()) {
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    folders.set(folder, folders.has(folder) ? `${folders.get(folder)}\n${path}` : path);
  }
  const shelf = {
    /** @param {string} path */
    read(path) {
      const place = index.get(path);
      return place ? new Int8Array(files["library.bin"], ...place) : null;
    },
    /** @param {string} folder */
    list: (folder) => folders.get(folder) ?? "",
  };
  const { exports } = await TeaVM.wasmGC.load(new Uint8Array(files["javac.wasm"]));
  compiler = ({ publicType, text, release }) => exports.compile(shelf, publicType, text, release);
}

/** @param {Compilation} compilation */
async function compile(compilation) {
  try {
    const { binary, ...said } = compiler(compilation);
    return { ...said, built: binary.length > 0, binary: binary.length > 0 ? binary : undefined };
  } catch (cause) {
    // The compilers themselves run on a library with gaps.
    return { built: false, start: "", errors: "", gap: String(cause) };
  }
}

serve(start, compile);
