import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { check, firstReport, open, paste, requests } from "./browser.js";

const RIGHT = "bench/styles/tuned/methods.cpp";
const page = await open();
const fetched = () => requests.filter((path) => path.includes("llvm")).length;

test("the compiler is fetched when it is wanted, with its size, and only once", async (context) => {
  await paste(page, readFileSync(RIGHT, "utf8"));
  assert.ok(await page.getByText("long has 32 bits").isVisible());
  assert.equal(fetched(), 0);
  await page.evaluate(() => new MutationObserver(() => (window.said += document.getElementById("check-status").value)).observe(document.getElementById("check-status"), { childList: true }));
  assert.equal((await check(page)).verdict, "passed");
  assert.match(await page.evaluate("said"), /compiler, once: \d+ of 27 MB/);

  const first = fetched();
  await page.reload();
  const start = performance.now();
  assert.equal((await check(page)).verdict, "passed");
  const middle = performance.now();
  assert.equal(spawnSync("./maxtile", ["check", RIGHT]).status, 0);
  context.diagnostic(`right C++: the site ${Math.round(middle - start)} ms, the command ${Math.round(performance.now() - middle)} ms`);
  assert.equal(fetched(), first);
});

test("C is taken apart and mended", async () => {
  const report = await check(page, readFileSync("bench/slips/p09.c", "utf8"));
  assert.match(report.text, /1 fault.*p >= first/s);
  assert.equal(report.line, "23");
});

test("system() and an older standard get the command's refusals", async () => {
  const source = `#include <bits/stdc++.h>
    using namespace std;
    int visit[3];
    int main() { int n; cin >> n; cout << n + 40 + visit[0]; system("pause"); }`;
  const { text } = await firstReport(page, source);
  for (const words of [/system\("pause"\)/, /only as C\+\+14/, /Printed: +41/]) assert.match(text, words);
});

test("an endless loop is kept, as the command keeps it", async () => {
  const file = "bench/submissions/endless-continue.cpp";
  const { verdict } = JSON.parse(spawnSync("./maxtile", ["check", "--json", "--reveal", "board", file]).stdout);
  assert.deepEqual([verdict, (await firstReport(page, readFileSync(file, "utf8"))).verdict], ["too-slow", "too-slow"]);
});

test("a build error marks its line, and a crash and a hang are told apart", async () => {
  assert.match((await check(page, "#include <stdio.h>\nint main() { return x; }")).text, /error at line 2.*undeclared/s);
  assert.equal((await check(page, "#include <stdlib.h>\nint main() { abort(); }")).verdict, "crashed");
  const hang = await check(page, "#include <stdio.h>\nvolatile int n = 1;\nint main() {\nwhile (n) {\nn = 1;\n}\n}");
  assert.deepEqual([hang.verdict, hang.line], ["too-slow", "4"]);
});

test("what only Clang refuses is not the program's fault, and the command is offered", async () => {
  const sources = [
    "#include <stdio.h>\nint main() { show(); }\nvoid show() { puts(\"2\"); }",
    "#include <stdio.h>\nint main() { int two() { return 2; } printf(\"%d\", two()); }",
    "#include <iostream>\nusing namespace std;\nint array[20];\nint main() { cout << array[0]; }",
  ];
  for (const source of sources) assert.match((await check(page, source)).text, /cannot run.*GCC may take it.*bin\/maxtile check main\.c/s);
});

test("Stop ends a build", async () => {
  await paste(page, readFileSync(RIGHT, "utf8"));
  await page.click("#run");
  await page.locator("#check-status", { hasText: "building" }).waitFor();
  await page.click("#run[data-text=stop]");
  await page.getByText("Stopped.").waitFor({ timeout: 1000 });
});
