// The languages that the page knows, by the values of its menu. A draft's language is stored by the same values.

/** @typedef {"python" | "javascript" | "wasm" | "java"} Runner */

/** @type {Record<string, {file: string, runner?: Runner}>} one with no runner needs the command */
export const LANGUAGES = {
  python: { file: "main.py", runner: "python" },
  javascript: { file: "main.js", runner: "javascript" },
  "Main.java": { file: "Main.java", runner: "java" },
  "main.cpp": { file: "main.cpp", runner: "wasm" },
  "main.c": { file: "main.c", runner: "wasm" },
  "Main.kt": { file: "Main.kt" },
  "main.rs": { file: "main.rs" },
  "main.go": { file: "main.go" },
};

const INCLUDES = /^\s*#\s*include\s*[<"]/m;
const ONLY_CPP = /#\s*include\s*<(\w+|bits.*)>|\b(using\s+namespace|template\s*<|class\s+\w+\s*[{:]|new\s+\w+\s*[[(]|(public|private)\s*:)|::|[(,]\s*(const\s+)?\w+\s*&\s*\w+\s*[,)]/;

/**
 * A guess only moves the choice, which the user can change.
 * @param {string} source
 */
export function guessLanguage(source) {
  const code = source.replace(/\/\*[^]*?\*\//g, "");
  if (INCLUDES.test(code)) return ONLY_CPP.test(code.replace(/\/\/.*/g, "")) || hasCppTypes(code) ? "main.cpp" : "main.c";
  const other = { fun: "Main.kt", fn: "main.rs", func: "main.go" }[/^\s*(fun|fn|func)\s+main\s*\(/m.exec(code)?.[1] ?? ""];
  if (other) return other;
  if (/\bvoid\s+main\s*\(\s*(final\s+)?String\b|^\s*import\s+java\./m.test(code)) return "Main.java";
  if (/\brequire\s*\(|\bconsole\.log\b|\bprocess\.std|^\s*import\b.*\bfrom\s*["']/m.test(code)) return "javascript";
  return /\bprint\s*\(|\binput\s*\(|^\s*(def\s|import\s+sys\b)/m.test(code) ? "python" : undefined;
}

/**
 * C needs a header for bool, and a typedef to name a structure without its keyword.
 * @param {string} code
 */
function hasCppTypes(code) {
  const structure = /^\s*struct\s+(\w+)\s*\{/m.exec(code)?.[1];
  const isBare = structure !== undefined && new RegExp(`(?<!struct\\s+)\\b${structure}\\b`).test(code);
  return !/\btypedef\b|stdbool|define\s+bool/.test(code) && (isBare || /\bbool\s+\w/.test(code));
}

/** The gap of a Java program whose calls outgrow the one stack that some browsers have. */
export const TOO_DEEP = "StackOverflowError";
