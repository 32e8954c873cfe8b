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
const student = `file://${folder}/pages/a-student-with-a-long-name.py.html`;

test("a class's index fits a phone, counts only the students, and with its pages reads without JavaScript", async () => {
  const plain = await open("", { viewport: { width: 360, height: 700 }, javaScriptEnabled: false });
  await plain.goto(`file://${folder}/pages/index.html`);
  assert.equal(await plain.textContent("h1"), "Passed: 0 of 1.");
  const { x, width } = await plain.locator(".rows").boundingBox();
  assert.ok(x + width <= 360);
  assert.ok(!(await plain.textContent(".rows")).includes(folder));
  await plain.getByRole("link", { name: "a-student" }).click();
  assert.match(await plain.innerText("body"), /1 fault.*Expected/s);
});

test("a student's page marks its faults up, says what its replay plays, and has no backticks", async () => {
  await phone.goto(student);
  assert.equal(await phone.locator("ol.faults li").count(), 1);
  assert.match(await phone.textContent(".player .step"), /^Fault 1: /);
  assert.doesNotMatch(await phone.textContent(".page"), /`/);
  assert.equal(await phone.evaluate("document.documentElement.scrollWidth"), 360);
});

test("after Copy the arrow keys still move the replay, and End scrolls the page", async () => {
  await phone.goto(student);
  await phone.click(".input button");
  const before = await phone.textContent(".player output");
  await phone.keyboard.press(before.startsWith("0") ? "ArrowRight" : "ArrowLeft");
  assert.notEqual(await phone.textContent(".player output"), before);
  await phone.evaluate("scrollTo(0, 0)");
  await phone.keyboard.press("End");
  // The page's policy forbids trying a string again on a later frame.
  await phone.waitForFunction(() => globalThis.scrollY > 0);
});

test("the page of a program that now passes says so", async () => {
  for (const file of ["bench/submissions/gives-up-at-once.cpp", "bench/styles/tuned/stack.c"]) spawnSync("./maxtile", ["check", file, "--reveal", "board", "--html", `${folder}/one.html`]);
  await phone.goto(`file://${folder}/one.html`);
  assert.match(await phone.textContent("h1"), /^Passed/);
});
