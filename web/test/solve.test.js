import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { open } from "./browser.js";

const DENSE = readFileSync("bench/boards/dense-1.in", "utf8");

test("a pasted board is solved, and its address opens it again", async () => {
  const page = await open("#solve");
  await page.waitForSelector("#cells input");
  await page.fill("#board", "예제 입력\n[[2, 2, 2], [4, 4, 4], [8, 8, 8]]");
  await page.click("#search");
  await page.getByText("Largest tile: 16").waitFor();
  await page.getByLabel("Row 1, column 1").fill("16");
  await page.waitForURL(/board=16\.2\.2_4\.4\.4_8\.8\.8&moves=5/);
  await page.reload();
  await page.getByText("Largest tile: 32").waitFor();
});

test("every form is read as the command reads it", async () => {
  const page = await open("#solve");
  await page.waitForSelector("#cells input");
  const forms = readFileSync("core/src/test/resources/forms.txt", "utf8").split("\n").filter((line) => line.includes("::"));
  for (const [input, events] of forms.map((line) => line.split("::").map((part) => part.trim().replaceAll("§", "")))) {
    const read = await page.locator("#board").evaluate(async (board, text) => {
      board.value = text;
      const isBoard = await board.oninput();
      const rows = new URLSearchParams(location.hash.split("?")[1]).get("board");
      return isBoard ? rows.replaceAll(".", " ").replaceAll("_", "/") : `error@${document.getElementById("board-problem").dataset.line}`;
    }, input.replaceAll("¶", "\n").replaceAll("»", "\t"));
    assert.equal(read, events.match(/error@\d+/)?.[0] ?? events.split(", ").find((event) => /^\d/.test(event)), input);
  }
  assert.ok(forms.length > 50);
});

test("an error names its line, and a bad link says that it is one", async () => {
  const page = await open("#solve?board=2.2_3.4");
  assert.match(await page.textContent("#board-problem:not(:empty)"), /link is damaged.*line 3.*power of two/);
  await page.fill("#board", "2\n2 2\n2 2");
  await page.fill("#solve-moves", "-1");
  await page.getByText("Moves must be").waitFor();
});

test("a long search shows its bounds and can be stopped, and a large board fits the window", async () => {
  const page = await open("#solve");
  await page.waitForSelector("#cells input");
  await page.fill("#board", DENSE);
  await page.fill("#solve-moves", "26");
  await page.click("#search");
  await page.getByText(/Searching: at least \d+, at most 65536/).waitFor();
  await page.click("#search");
  await page.getByText("Not proven").waitFor();
  await page.getByText("64K is 65536").waitFor();
  assert.ok((await page.locator("#answer .board").boundingBox()).height <= 650 - 150);
});

test("a board can be played by keys and swipes, with undo and a hint", async () => {
  const page = await open("#solve?board=2.2_0.4&moves=3", { reducedMotion: "reduce" });
  await page.getByText("Largest tile: 8").waitFor();
  await page.click("#play");
  await page.waitForSelector(".game:focus");
  await page.keyboard.press("h");
  await page.getByText("Move right: 8 is within reach").waitFor();
  await page.keyboard.press("ArrowRight");
  await page.getByText("Largest tile 4, moves 1 / 3").waitFor();
  const { x, y } = await page.locator(".game .board").boundingBox();
  await page.mouse.move(x + 20, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 20, y + 120);
  await page.mouse.up();
  await page.getByText("Largest tile 8, moves 2 / 3").waitFor();
  await page.keyboard.press("z");
  await page.getByText("Largest tile 4, moves 1 / 3").waitFor();
});

test("a Korean phone gets Korean with no sideways scrolling, and can switch", async () => {
  const page = await open("#solve?board=2.2_0.0&moves=1", { locale: "ko-KR", viewport: { width: 320, height: 640 } });
  await page.getByText("가장 큰 블록: 4").waitFor();
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 320);
  assert.ok((await page.locator("[type=range]").boundingBox()).width >= 150);
  await page.click("#language");
  await page.click("#search");
  await page.getByText("within 1 move makes").waitFor();
});

test("a browser with no WasmGC is told so", async () => {
  const page = await open("", {}, "WebAssembly.validate = () => false");
  assert.ok(await page.getByText("no WasmGC").isVisible());
});

test("without Pyodide the site is under 1 MB gzipped", () => {
  const files = readdirSync("web/target/site").map((name) => `web/target/site/${name}`);
  const sizes = files.filter((file) => statSync(file).isFile()).map((file) => gzipSync(readFileSync(file)).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 1_000_000);
});
