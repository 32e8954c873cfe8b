// With a source and a target, writes the instrumented copy. Preloaded with --require, records that copy as it runs.
const fs = require("node:fs");

if (require.main === module) {
  const [source, target] = process.argv.slice(2);
  const { instrument } = require("./instrument.cjs");
  fs.writeFileSync(target, instrument(require("acorn"), fs.readFileSync(source, "utf8")));
} else {
  const { Recorder } = require("./recorder.cjs");
  const { MAXTILE_SIZE, MAXTILE_EVENTS } = process.env;
  const recorder = new Recorder(Number(MAXTILE_SIZE), Number(MAXTILE_EVENTS), () => process.exit());
  Object.assign(globalThis, { $maxtile: recorder });
  process.on("exit", () => fs.writeFileSync("maxtile.trace", recorder.text()));
}
