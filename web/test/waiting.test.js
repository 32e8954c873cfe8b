// The site says what is happening, and what to do next.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { check, firstReport, open, paste, report } from "./browser.js";

const page = await open();
const styled = (name) => readFileSync(`bench/styles/tuned/${name}`, "utf8");

test("a double click starts a check, whose wait says how long it may take and that Stop keeps what was found", async () => {
  await paste(page, "while True: pass # print(");
  await page.dblclick("#run");
  await page.locator("#check-wait", { hasText: /^[1-9]\d* s so far.*minutes.*Stop keeps/ }).waitFor();
  await page.waitForSelector("#run[data-text=run]");
  while (await page.locator("#reveal").count()) await page.click("#reveal");
  const { verdict, text } = await report(page);
  assert.equal(verdict, "too-slow");
  assert.doesNotMatch(text, /KeyboardInterrupt|Stopped/);
  assert.equal(await page.textContent("#check-wait"), "");
});

test("a traceback keeps its columns", async () => {
  await firstReport(page, "rows = [[2]]\nprint(rows[0][0] + rows[1][0])");
  await page.click("#reveal");
  assert.match(await page.locator("#report pre", { hasText: "^^^" }).evaluate((text) => getComputedStyle(text).fontFamily), /monospace/);
});

test("a blocked download gives a next step, and the next check works", async () => {
  const blocked = await open();
  await blocked.context().route("**/javascript.js", (route) => route.abort(), { times: 1 });
  assert.match((await check(blocked, "console.log(3)")).text, /no fault of your program.*press Check again/s);
  assert.equal((await firstReport(blocked, "console.log(3)")).verdict, "wrong-answer");
  await blocked.context().close();
});

test("a slow program of ten moves is told of the menu, and of the cuts that it lacks", async () => {
  const source = styled("turning.py").replace(/\b5\b/g, "10");
  assert.match((await check(page, source)).text, /^Incomplete.*choose 10 under Moves.*idle moves.*no bound/s);
  await page.selectOption("#check-moves", "10");
  const { text } = await check(page);
  await page.selectOption("#check-moves", "5");
  assert.match(text, /^Incomplete.*idle moves.*no bound/s);
  assert.doesNotMatch(text, /under Moves/);
});

test("a right fix is not refused for the boards that are too slow here, and the report says which were left out", async () => {
  const waits = `if (parseInt(require("fs").readFileSync(0)) > 8) { const until = Date.now() + 6000; while (Date.now() < until) "x".repeat(1e7).split(""); }\n`;
  const { text } = await check(page, waits + styled("marks.js").replace(/\b5\b/, "4"));
  assert.match(text, /passes this board and all the others up to 8×8.*left out/s);
});
