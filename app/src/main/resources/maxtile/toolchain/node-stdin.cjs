// Preloaded on Windows, which has no /dev/stdin. Reading that is the judge's own idiom.
const fs = require("node:fs");

const { readFileSync, createReadStream } = fs;
Object.assign(fs, {
  /** @type {(...parameters: Parameters<typeof readFileSync>) => unknown} */
  readFileSync: (path, options) => readFileSync(path === "/dev/stdin" ? 0 : path, options),
  /** @type {(...parameters: Parameters<typeof createReadStream>) => unknown} */
  createReadStream: (path, options) => (path === "/dev/stdin" ? process.stdin : createReadStream(path, options)),
});
require("node:module").syncBuiltinESMExports();
