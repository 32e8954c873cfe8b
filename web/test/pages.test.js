// The pages that the command writes.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { open } from "./browser.js";

const folder = mkdtempSync(`${tmpdir()}/maxtile-`);
after(() => rmSync(folder, { recursive: true }));

mkdirSync(`${folder}/class`);
copyFileSync("bench/slips/p46.py", `${folder}/class/a-student-with-a-long-name.py`);
writeFileSync(`${folder}/class/readme.txt`, "Hand in by Friday.");
spawnSync("./maxtile", ["check", `${folder}/class`, "--html", `${folder}/pages`]);
const phone = await open("", { viewport: { width: 360, height: 700 } });

test("a class on a phone breaks no number, and counts only the students", async () => {
  await phone.goto(`file://${folder}/pages/index.html`);
  assert.equal(await phone.textContent("h1"), "Passed: 0 of 1.");
  const linesOfNumber = await phone.locator(".rows td", { hasText: /^\d\d$/ }).evaluate((cell) => {
    const range = document.createRange();
    range.selectNodeContents(cell);
    return range.getClientRects().length;
  });
  assert.equal(linesOfNumber, 1);
  assert.equal(await phone.evaluate("document.documentElement.scrollWidth"), 360);
});

test("a step from the first board has a replay of the answer, grids that say what happened, and no backticks", async () => {
  await phone.goto(`file://${folder}/pages/1-a-student-with-a-long-name.py.html`);
  assert.equal(await phone.locator(".still").count(), 0);
  assert.ok((await phone.locator(".panels .wrong").count()) > 0);
  assert.match(await phone.textContent(".said"), /mov(ed|ing) (up|down|left|right)/);
  assert.doesNotMatch(await phone.textContent(".said"), /`/);
});
