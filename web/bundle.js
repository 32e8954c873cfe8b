// Gathers the site. web/build runs this from the project's root, once the engine has been compiled.
import { cpSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const SITE = "web/target/site";
const PYODIDE = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const options = { bundle: true, minify: true, target: "es2022", loader: { ".py": /** @type {const} */ ("text") } };

rmSync(SITE, { recursive: true, force: true });
mkdirSync(`${SITE}/pyodide`, { recursive: true });
for (const name of PYODIDE) cpSync(`node_modules/pyodide/${name}`, `${SITE}/pyodide/${name}`);
const sizes = Object.fromEntries(PYODIDE.map((name) => [name, statSync(`${SITE}/pyodide/${name}`).size]));

const define = { PYODIDE_SIZES: JSON.stringify(sizes) };
buildSync({ ...options, define, format: "esm", outdir: SITE, entryPoints: ["web/site/main.js", "web/site/style.css"] });
buildSync({ ...options, format: "iife", outdir: SITE, entryPoints: ["web/site/runner/python.js", "web/site/runner/javascript.js"] });

const runtime = readFileSync("web/target/wasm/classes.wasm-runtime.js", "utf8");
writeFileSync(`${SITE}/engine.js`, `${runtime}\n${readFileSync("web/site/engine-worker.js", "utf8")}`);
cpSync("web/target/wasm/engine.wasm", `${SITE}/engine.wasm`);
cpSync("web/site/index.html", `${SITE}/index.html`);
writeFileSync(`${SITE}/NOTICE.txt`, ["NOTICE", "LICENSE"].map((name) => readFileSync(name, "utf8")).join("\n"));
