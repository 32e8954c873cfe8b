// Holds the site against the command: node web/test/slips.js [PREFIX...]. With no prefix it takes every p*.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { check, open, paste } from "./browser.js";

const prefixes = process.argv.length > 2 ? process.argv.slice(2) : ["p"];
const names = readdirSync("bench/slips").filter((name) => /\.(py|js|c|cpp|java)$/.test(name) && prefixes.some((prefix) => name.startsWith(prefix)));
const page = await open();
// A search may take its five minutes, with the check before it and the confirmation after.
page.setDefaultTimeout(900_000);
const mended = { command: 0, site: 0 };
const secondsSince = (start) => ((performance.now() - start) / 1000).toFixed(1);

for (const name of names) {
  test(`${name} gets the command's verdict`, async (context) => {
    const file = `bench/slips/${name}`;
    const commandStart = performance.now();
    const command = JSON.parse(spawnSync("./maxtile", ["check", "--json", file]).stdout);
    const commandTime = secondsSince(commandStart);
    await paste(page, readFileSync(file, "utf8"));
    const start = performance.now();
    const { verdict, line } = await check(page);
    const hasFix = await page.locator("#apply").count();
    context.diagnostic(`${secondsSince(start)} s beside ${commandTime} s, ${hasFix ? "mended" : "not mended"}, line ${line} beside ${command.line}`);
    mended.command += command.fix ? 1 : 0;
    mended.site += command.fix ? hasFix : 0;
    assert.equal(verdict, command.verdict);
  });
}

test("the site mends three in four of those that the command mends", (context) => {
  context.diagnostic(`${mended.site} of ${mended.command}`);
  assert.ok(mended.site >= 0.75 * mended.command);
});
