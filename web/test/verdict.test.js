import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { test } from "node:test";
import { check, firstReport, open, paste, report } from "./browser.js";

const RIGHT_JS = readFileSync("bench/styles/tuned/marks.js", "utf8");
const page = await open();

/** Chromium throttles only a page's own thread, so busy loops slow the workers. */
async function throttled(action) {
  const tools = await page.context().newCDPSession(page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const loops = Array.from({ length: availableParallelism() }, () => spawn("sh", ["-c", "while :; do :; done"]));
  try {
    await action();
  } finally {
    for (const loop of loops) loop.kill();
    await tools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  }
}

for (const file of ["slips/p22.py", "submissions/hangs-above-six.js"]) {
  test(`on a slow device, ${file} is still a hang`, () =>
    throttled(async () => {
      const { verdict, text } = await firstReport(page, readFileSync(`bench/${file}`, "utf8"));
      assert.equal(verdict, "too-slow");
      assert.match(text, /without end/);
    }));
}

test("a right program that is too slow for a browser is incomplete, and neither passed nor blamed", async () => {
  const waits = `if (parseInt(require("fs").readFileSync(0)) > 8) { const until = Date.now() + 6000; Array(1e9).includes({ valueOf: 0 }); while (Date.now() < until) "x".repeat(1e7).split(""); }\n`;
  const { verdict, text } = await check(page, waits + RIGHT_JS);
  assert.equal(verdict, "incomplete");
  assert.match(text, /^Incomplete.*left out/s);
});

test("Stop answers at once in a check that is busy, and keeps the failure", async () => {
  await paste(page, readFileSync("bench/submissions/prints-in-search.py", "utf8"));
  await page.click("#run");
  await page.locator("#check-status", { hasText: /boards: ([3-9]|\d\d+) |found a failure/ }).waitFor();
  await page.click("#run[data-text=stop]");
  await page.getByText("Stopped.", { exact: true }).waitFor({ timeout: 1000 });
  const { text } = await report(page);
  assert.match(text, /Expected.*was stopped/s);
  assert.doesNotMatch(text, /cause was not found/);
});

test("a report goes stale with the code or the settings, and has the command's warnings", async () => {
  const passed = await check(page, `structuredClone(1);\n${RIGHT_JS}`);
  assert.deepEqual([passed.verdict, passed.stale], ["passed", "false"]);
  assert.match(passed.text, /^Passed here, but a judge would refuse it.*Node 16 lacks structuredClone/s);
  await page.selectOption("#check-moves", "10");
  assert.match((await report(page)).text, /changed since this report/);
  await page.selectOption("#check-moves", "5");
  assert.equal((await report(page)).stale, "false");
  await paste(page, "console.log(1)");
  assert.equal((await report(page)).stale, "true");
});

test("runaway recursion in Python is Python's own error", async () => {
  const source = "import sys\nsys.setrecursionlimit(10 ** 6)\ndef f(n):\n    return max(f(n + 1) for _ in [1])\nprint(f(0))";
  const { text } = await firstReport(page, source);
  assert.match(text, /went too deep/);
  assert.doesNotMatch(text, /RangeError/);
});
