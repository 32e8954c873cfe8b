// Gathers the site. web/build runs this from the project's root, once the engine and the archive have been built.
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { javaLibrary } from "./java-library.js";

const SITE = "web/target/site";
const CLANG = "node_modules/@yowasp/clang/gen";

/**
 * Gzips large files into a folder of the site, whose name changes with them. They do not end in ".gz", which some
 * servers would unpack on the way.
 * @param {string} name
 * @param {Record<string, Buffer>} files
 */
function pack(name, files) {
  const home = `${name}-${Object.values(files).reduce((hash, bytes) => hash.update(bytes), createHash("sha256")).digest("hex").slice(0, 12)}`;
  mkdirSync(`${SITE}/${home}`);
  return Object.entries(files).map(([file, bytes]) => {
    const packed = gzipSync(bytes);
    writeFileSync(`${SITE}/${home}/${file}.packed`, packed);
    return { name: file, path: `${home}/${file}.packed`, bytes: packed.length };
  });
}

/**
 * @param {string} folder
 * @param {string[]} files
 */
const read = (folder, files) => Object.fromEntries(files.map((file) => [file, readFileSync(`${folder}/${file}`)]));

rmSync(SITE, { recursive: true, force: true });
mkdirSync(SITE, { recursive: true });
const downloads = {
  python: pack("pyodide", read("node_modules/pyodide", ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"])),
  clang: pack("clang", read(CLANG, readdirSync(CLANG).filter((file) => file.startsWith("llvm")))),
  javac: pack("javac", { ...read("web-java/target/wasm", ["javac.wasm"]), ...javaLibrary() }),
};
const [archive] = readdirSync("app/target").filter((file) => /^maxtile-.*\.zip$/.test(file));
cpSync(`app/target/${archive}`, `${SITE}/${archive}`);

/** @satisfies {import("esbuild").BuildOptions} */
const options = { bundle: true, metafile: true, minify: true, target: "es2022", outdir: SITE, loader: { ".py": "text", ".c": "text", ".h": "text" } };
const page = buildSync({
  ...options,
  format: "esm",
  splitting: true,
  entryPoints: ["web/site/main.js", "web/site/style.css"],
  define: { DOWNLOADS: JSON.stringify(downloads), ARCHIVE: JSON.stringify(archive.replace(/\.zip$/, "")) },
});
const runners = buildSync({
  ...options,
  format: "iife",
  entryPoints: ["python", "javascript", "clang", "wasm", "javac", "java"].map((runner) => `web/site/runner/${runner}.js`),
  // Clang names its files by URLs, which offline.js answers.
  define: { "import.meta.url": JSON.stringify("https://clang.invalid/") },
  external: ["node:*"],
});

const runtime = readFileSync("web/target/wasm/classes.wasm-runtime.js", "utf8");
writeFileSync(`${SITE}/engine.js`, `${runtime}\n${readFileSync("web/site/engine-worker.js", "utf8")}`);
writeFileSync(`${SITE}/javac.js`, `${runtime}\n${readFileSync(`${SITE}/javac.js`, "utf8")}`);
cpSync("web/target/wasm/engine.wasm", `${SITE}/engine.wasm`);
cpSync("web/site/index.html", `${SITE}/index.html`);

const inputs = Object.keys({ ...page.metafile?.inputs, ...runners.metafile?.inputs });
const packages = new Set(inputs.flatMap((path) => path.match(/(?<=^node_modules\/)(?:@[^/]+\/)?[^/]+/) ?? []));
// NOTICE speaks for a package that has no licence file.
const licences = [...packages].sort().flatMap((name) =>
  ["LICENSE", "LICENSE-MIT", "LICENSE-APACHE"].map((file) => `node_modules/${name}/${file}`).filter(existsSync).map((path) => `${name}\n\n${readFileSync(path, "utf8")}`),
);
const texts = readdirSync("licences").map((file) => `${file}\n\n${readFileSync(`licences/${file}`, "utf8")}`);
writeFileSync(`${SITE}/NOTICE.txt`, [readFileSync("NOTICE", "utf8"), readFileSync("LICENSE", "utf8"), ...texts, ...licences].join("\n\n"));
