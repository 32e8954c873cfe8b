// Gathers the site. web/build runs this from the project's root, once the engine and the archive have been built.
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const SITE = "web/target/site";

/**
 * Gzips a package's large files into the site. They do not end in ".gz", which some servers would unpack on the way.
 * @param {string} name
 * @param {string} folder within the package
 * @param {string[]} files
 */
function pack(name, folder, files) {
  const home = `${name.replace(/.*\//, "")}-${JSON.parse(readFileSync(`node_modules/${name}/package.json`, "utf8")).version}`;
  mkdirSync(`${SITE}/${home}`);
  return files.map((file) => {
    const packed = gzipSync(readFileSync(`node_modules/${name}/${folder}/${file}`));
    writeFileSync(`${SITE}/${home}/${file}.packed`, packed);
    return { name: file, path: `${home}/${file}.packed`, bytes: packed.length };
  });
}

rmSync(SITE, { recursive: true, force: true });
mkdirSync(SITE, { recursive: true });
const downloads = {
  python: pack("pyodide", ".", ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]),
  clang: pack("@yowasp/clang", "gen", readdirSync("node_modules/@yowasp/clang/gen").filter((file) => file.startsWith("llvm"))),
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
  entryPoints: ["python", "javascript", "clang", "wasm"].map((runner) => `web/site/runner/${runner}.js`),
  // Clang names its files by URLs, which offline.js answers.
  define: { "import.meta.url": JSON.stringify("https://clang.invalid/") },
  external: ["node:*"],
});

const runtime = readFileSync("web/target/wasm/classes.wasm-runtime.js", "utf8");
writeFileSync(`${SITE}/engine.js`, `${runtime}\n${readFileSync("web/site/engine-worker.js", "utf8")}`);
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
