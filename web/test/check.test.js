import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { check, open, origin, paste, requests } from "./browser.js";

const RIGHT_JS = readFileSync("bench/slips/q12.js", "utf8").replace("if (d > 0) ", "");

const page = await open();

test("Python is loaded only when it is wanted, and the draft survives a reload", async () => {
  assert.match((await check(page, RIGHT_JS)).text, /^Passed.*not judged/s);
  assert.deepEqual(requests.filter((path) => path.includes("pyodide")), []);
  await page.reload();
  assert.match(await page.textContent(".cm-content"), /readFileSync/);
  assert.equal(await page.inputValue("#program-language"), "javascript");
});

test("the example is explained and marked, and passes once it is mended", async () => {
  await page.click("#example");
  const report = await check(page);
  assert.match(report.text, /wrongly, in left\(\) at line 10.*merges-twice/s);
  assert.equal((await page.textContent(".at-fault")).trim(), "out[-1] *= 2");
  assert.ok(await page.locator("#report .mark").first().isVisible());
  const mended = readFileSync("bench/slips/q03.py", "utf8").replace("len(t) - 2", "len(t) - 1");
  assert.equal((await check(page, mended)).verdict, "passed");
});

for (const name of readdirSync("bench/slips").filter((file) => /^p.*\.(py|js)$/.test(file))) {
  test(`${name} gets the command's verdict and line`, async () => {
    const file = `bench/slips/${name}`;
    const command = JSON.parse(spawnSync("java", ["-jar", "app/target/maxtile.jar", "check", "--json", file]).stdout);
    const { verdict, line } = await check(page, readFileSync(file, "utf8"));
    assert.deepEqual([verdict, Number(line)], [command.verdict, command.line ?? 0]);
  });
}

test("a program reaches neither the network nor the page's storage", async () => {
  const url = `${origin}/leak`;
  const attempts = `
    const tries = [() => fetch("${url}"), () => importScripts("${url}"), () => import("${url}"),
      () => new WebSocket("${url.replace("http", "ws")}"), () => new EventSource("${url}"), () => new Worker("${url}"),
      () => { const x = new XMLHttpRequest(); x.open("GET", "${url}", false); x.send(); }];
    Promise.allSettled(tries.map(async (each) => each()));
    const stores = await Promise.allSettled([() => localStorage.length, () => indexedDB.open("x"), () => caches.keys()].map(async (each) => each()));`;
  const report = await check(page, `${attempts}\nconsole.log("reached:" + stores.filter((store) => store.status === "fulfilled").length + "x")`);
  assert.match(report.text, /reached:0x/);
  const python = `import js\nx = js.XMLHttpRequest.new()\nx.open("GET", "${url}", False)\nx.send()\nprint(x.status)`;
  assert.equal((await check(page, python)).verdict, "crashed");
  assert.deepEqual(requests.filter((path) => path.includes("leak")), []);
});

test("what a program prints stays text, and a flood or a syntax error is reported", async () => {
  assert.match((await check(page, "console.log('<img src=x>')")).text, /<img src=x>/);
  assert.equal(await page.locator("#report img").count(), 0);
  assert.match((await check(page, "for (;;) console.log(1)")).text, /printing too much/);
  assert.match((await check(page, "while True: print(1)")).text, /printing too much/);
  assert.match((await check(page, "print(1)\ndef f(:")).text, /syntax error.*line 2/s);
});

test("Python's state does not outlive a run", async () => {
  const source = "import sys\nprint(str(sys.getrecursionlimit()) + 'x' + sys.stdin.readline())\nsys.setrecursionlimit(77777)";
  assert.match((await check(page, source)).text, /Printed: +1000x1/);
});

test("Stop ends an endless loop, and the next check works", async () => {
  for (const source of ["while True: pass # print(", "for (;;); // console.log"]) {
    await paste(page, source);
    await page.click("#run");
    await page.waitForTimeout(700);
    await page.click("#run[data-text=stop]");
    await page.getByText("Stopped.").waitFor();
  }
  assert.match((await check(page, "print()")).text, /It printed nothing/);
});

test("a dropped Java file gets the command to run", async () => {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "Main.java"));
    return transfer;
  }, readFileSync("judge/Main.java", "utf8"));
  await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
  await page.getByText("java.util.Scanner").waitFor();
  await page.selectOption("#check-moves", "10");
  assert.match((await check(page)).text, /maxtile check Main\.java --moves 10/);
});
