// Gathers the site. web/build runs this from the project's root, once the engine has been compiled.
import { cpSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const SITE = "web/target/site";
const PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const options = { bundle: true, metafile: true, minify: true, target: "es2022", loader: { ".py": /** @type {const} */ ("text") } };

rmSync(SITE, { recursive: true, force: true });
mkdirSync(`${SITE}/pyodide`, { recursive: true });
for (const name of PYODIDE) cpSync(`node_modules/pyodide/${name}`, `${SITE}/pyodide/${name}`);
const sizes = Object.fromEntries(PYODIDE.map((name) => [name, statSync(`${SITE}/pyodide/${name}`).size]));

const define = { PYODIDE_SIZES: JSON.stringify(sizes) };
const page = buildSync({ ...options, define, format: "esm", outdir: SITE, entryPoints: ["web/site/main.js", "web/site/style.css"] });
const runners = buildSync({ ...options, format: "iife", outdir: SITE, entryPoints: ["web/site/runner/python.js", "web/site/runner/javascript.js"] });

const runtime = readFileSync("web/target/wasm/classes.wasm-runtime.js", "utf8");
writeFileSync(`${SITE}/engine.js`, `${runtime}\n${readFileSync("web/site/engine-worker.js", "utf8")}`);
cpSync("web/target/wasm/engine.wasm", `${SITE}/engine.wasm`);
cpSync("web/site/index.html", `${SITE}/index.html`);

const inputs = Object.keys({ ...page.metafile?.inputs, ...runners.metafile?.inputs });
const packages = new Set(inputs.flatMap((path) => path.match(/(?<=^node_modules\/)(?:@[^/]+\/)?[^/]+/) ?? []));
const licences = [...packages].sort().map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);
writeFileSync(`${SITE}/NOTICE.txt`, [readFileSync("NOTICE", "utf8"), readFileSync("LICENSE", "utf8"), ...licences].join("\n\n"));
