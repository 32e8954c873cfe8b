import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { check, open, openBeside, origin, paste, report, requests } from "./browser.js";

const RIGHT_JS = readFileSync("bench/slips/q12.js", "utf8").replace("if (d > 0) ", "");

const page = await open();

test("Python is loaded only when it is wanted, and the draft survives a reload", async () => {
  assert.match((await check(page, RIGHT_JS)).text, /^Passed.*not judged/s);
  assert.deepEqual(requests.filter((path) => path.includes("pyodide")), []);
  await page.reload();
  assert.match(await page.textContent(".cm-content"), /readFileSync/);
  assert.equal(await page.inputValue("#program-language"), "javascript");
});

test("on a phone, help comes one press at a time, and a fix can be applied and undone", async () => {
  const phone = await open("", { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });
  await phone.tap("#example");
  await phone.tap("#run");
  await phone.waitForSelector("#run[data-text=run]");
  assert.doesNotMatch((await report(phone)).text, /goes wrong|merges-twice|merged/);
  await phone.tap("#reveal");
  assert.match(await phone.textContent("#report ol.faults"), /merges-twice.*wrong-move-count/s);
  assert.match(await phone.textContent("#report ul.checks"), /your search.*WRONG/s);
  assert.match(await phone.textContent("#report .step"), /^Fault 1: the move left/);
  assert.ok(await phone.locator("#report .mark").first().isVisible());
  assert.ok((await phone.locator("#report ol.faults").boundingBox()).y >= 0, "what was revealed is in view");
  assert.equal(await phone.locator(".at-fault").count(), 0);
  await phone.tap("#reveal");
  assert.match(await phone.textContent(".at-fault"), /out\[-1]/);
  assert.equal(await phone.locator(".diff").count(), 0);
  await phone.tap("#reveal");
  assert.match(await phone.textContent(".diff"), /and not merged/);
  const [replay, diff] = await Promise.all([".player", ".diff"].map((part) => phone.locator(`#report ${part}`).boundingBox()));
  assert.ok(replay.y < diff.y);
  assert.doesNotMatch((await report(phone)).text, /`/);
  await phone.tap("#language");
  assert.match((await report(phone)).text, /merges-twice.*and not merged.*고치면/s);
  assert.equal(await phone.evaluate("document.documentElement.scrollWidth"), 360);
  await phone.tap("#apply");
  await phone.waitForSelector("#report[data-verdict=passed]");
  const { y, height } = await phone.getByText("수정 되돌리기").boundingBox();
  assert.ok(y >= 0 && y + height <= 700);
  await phone.tap("#undo-fix");
  assert.doesNotMatch(await phone.textContent(".cm-content"), /merged/);
  await phone.close();
});

test("a draft as earlier releases stored it opens, and outlives undo, an example and a reload", async () => {
  const stored = { draft: "int mine; // 내 코드", "program-language": "main.cpp", "check-moves": "10", language: "ko" };
  const other = await open();
  await other.evaluate((entries) => entries.forEach(([key, value]) => localStorage.setItem(`maxtile.${key}`, value)), Object.entries(stored));
  await other.evaluate(() => sessionStorage.clear());
  await other.reload();
  assert.deepEqual([await other.inputValue("#program-language"), await other.inputValue("#check-moves")], ["main.cpp", "10"]);
  await other.click(".cm-content");
  await other.keyboard.press("Control+Z");
  await other.click("#example");
  await other.reload();
  assert.match(await other.textContent(".cm-content"), /def left/);
  await other.getByLabel("되돌리기").first().click();
  await other.reload();
  assert.equal(await other.textContent(".cm-content"), stored.draft);
  await other.close();
});

test("a draft with its history, as f4389ab stored it, opens and can be undone", async () => {
  const selection = { ranges: [{ anchor: 0, head: 0 }], main: 0 };
  const saved = { doc: "ab", selection, history: { done: [{ changes: [1, [1]], startSelection: selection, selectionsAfter: [] }], undone: [] } };
  const first = await open();
  await first.evaluate((text) => Object.assign(localStorage, { "maxtile.draft": "ab", "maxtile.draft-history": text }) && 0, JSON.stringify(saved));
  const tab = await openBeside(first);
  await tab.click("#undo-edit");
  assert.equal(await tab.textContent(".cm-content"), "a");
  await first.context().close();
});

test("a second tab loses neither the first one's draft nor its history", async () => {
  const first = await open();
  const second = await openBeside(first);
  await paste(first, "print(1)");
  await paste(first, "print(2)");
  await second.click(".cm-content");
  await second.keyboard.type("xy");
  await first.reload();
  assert.equal(await first.textContent(".cm-content"), "print(2)");
  assert.ok(await first.isEnabled("#undo-edit"));
  await first.close();
  const third = await openBeside(second);
  assert.equal(await third.textContent(".cm-content"), "xy");
  await third.click("#undo-edit");
  assert.equal(await third.textContent(".cm-content"), "print(2)");
  await second.context().close();
});

test("a pasted program's language is guessed", async () => {
  const samples = {
    "#include <stdio.h>\nvoid f(int &a) {}": "main.cpp",
    "#include <stdio.h>\nint main() { scanf(\"%d\", &n); }": "main.c",
    "#include <stdio.h>\nstruct B { int a; };\nB b;": "main.cpp",
    "class A { static public void main(String[] a) { System.out.print(1); } }": "Main.java",
    "import fs from 'fs';\nprint(1)": "javascript",
    "print(1)": "python",
  };
  for (const [source, language] of Object.entries(samples)) {
    await paste(page, source);
    assert.equal(await page.inputValue("#program-language"), language, source);
  }
});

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
  assert.match((await check(page, "print(1)\ndef f(:")).text, /syntax or build error at line 2.*SyntaxError/s);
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

test("a dropped Kotlin file is not taken for Java, and gets the archive and the steps at once", async () => {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "Main.kt"));
    return transfer;
  }, "import java.util.Scanner\nfun main() {}");
  await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
  await page.getByText("java.util.Scanner").waitFor();
  await page.selectOption("#check-moves", "10");
  assert.match(await page.textContent("#command"), /Windows.*maxtile\.cmd check Main\.kt --moves 10.*macOS.*Linux/s);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#command a")]);
  assert.ok(readFileSync(await download.path()).includes("lib/maxtile.jar"));
});
