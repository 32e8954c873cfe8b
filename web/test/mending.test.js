// From a report to a mended program: a chatbot's answer, and the presses that must lose nothing.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { check, firstReport, open, openBeside, paste, report } from "./browser.js";

const RIGHT = readFileSync("bench/styles/tuned/marks.js", "utf8");
const ONE_SHORT = RIGHT.replace(/\b5\b/, "4");
const page = await open("", { viewport: { width: 1280, height: 700 }, permissions: ["clipboard-read", "clipboard-write"] });
const source = () => page.evaluate(() => localStorage.getItem("maxtile.draft"));

test("the question can be copied, and a pasted answer is proven and trimmed", async () => {
  const wrong = `${RIGHT.replace("console.log(", "console.log(77 + ")}// my note\n`;
  await firstReport(page, wrong);
  await page.click("#chatbot summary");
  await page.click("#question button");
  assert.match(await page.evaluate("navigator.clipboard.readText()"), /77 \+ .*my note.*79/s);
  await page.fill("#answer-text", `Of course!\n\`\`\`js\n// their note\nconst spare = 1;\n${RIGHT}\`\`\`\nGood luck.`);
  await page.click("#prove");
  await page.waitForSelector("#apply");
  assert.match((await report(page)).text, /1 fault.*taken from the other version/s);
  await page.click("#apply");
  await page.waitForSelector("#report[data-verdict=passed]");
  assert.equal(await source(), `${RIGHT}// my note\n`);
});

test("a second press neither stops a check nor applies a fix unseen, typing keeps the keys, and Undo outlives an edit", async () => {
  await paste(page, ONE_SHORT);
  await page.keyboard.press("Control+Enter");
  await page.keyboard.press("Control+Enter");
  await page.keyboard.type("/");
  await page.waitForSelector("#report[data-verdict=wrong-answer]");
  await page.keyboard.press("Backspace");
  assert.equal(await source(), ONE_SHORT);
  await page.waitForSelector("#run[data-text=run]");
  for (let level = 0; level < 2; level++) await page.click("#reveal");
  await page.dblclick("#reveal");
  assert.equal(await source(), ONE_SHORT);
  assert.ok((await page.locator(".diff").boundingBox()).width > 900);
  await page.click("#apply");
  await page.click(".cm-content");
  await page.keyboard.type("x");
  await page.keyboard.press("Backspace");
  await page.click("#undo-fix");
  assert.equal(await source(), ONE_SHORT);
  await page.waitForSelector("#run[data-text=run]");
});

test("edits that are sure can be applied and copied, though they are no whole fix", async () => {
  const { text } = await check(page, 'console.log("start", 1);\nconsole.log(77);\n');
  assert.match(text, /not a whole fix/);
  assert.doesNotMatch(text, /--\w/);
  assert.ok(await page.isVisible("#copy-mended"));
  await page.click("#apply-partial");
  assert.doesNotMatch(await source(), /"start"/);
  await page.click("#run[data-text=stop]");
});

test("each tab keeps its own language and moves", async () => {
  const first = await open();
  await first.selectOption("#program-language", "main.c");
  const second = await openBeside(first);
  await second.selectOption("#program-language", "Main.java");
  await second.selectOption("#check-moves", "10");
  await first.reload();
  assert.deepEqual([await first.inputValue("#program-language"), await first.inputValue("#check-moves")], ["main.c", "5"]);
  await first.context().close();
});
