import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { open, openBeside, requests } from "./browser.js";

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

test("an error names its cell, and a bad link says that it is one", async () => {
  const page = await open("#solve?board=2.2_3.4");
  assert.match(await page.textContent("#board-problem:not(:empty)"), /link is damaged.*Row 2, column 1.*power of two/);
  await page.fill("#board", "2\n2 2\n2 2");
  await page.fill("#solve-moves", "-1");
  await page.getByText("Moves must be").waitFor();
});

test("Solve on a damaged link leaves the saved board alone", async () => {
  const page = await open("#solve");
  await page.waitForSelector("#cells input");
  await page.fill("#board", "2\n8 8\n0 16");
  const damaged = await openBeside(page, "#solve?board=2.4.16.8_8.4");
  await damaged.getByText("link is damaged").waitFor();
  await damaged.click("#search");
  await damaged.waitForSelector("#board:focus");
  const fresh = await openBeside(page, "#solve");
  await fresh.waitForSelector("#cells input");
  assert.equal(await fresh.inputValue("#board"), "2\n8 8\n0 16");
});

test("a long search shows its bounds and can be stopped, and a large board fits the window", async () => {
  const page = await open("#solve");
  await page.waitForSelector("#cells input");
  await page.fill("#board", DENSE);
  await page.fill("#solve-moves", "26");
  await page.keyboard.press("Enter");
  await page.getByText("Stop keeps the best tile").waitFor();
  await page.getByText(/Searching: at least \d+, at most 65536/).waitFor();
  await page.click("#search");
  await page.getByText("Not proven").waitFor();
  await page.reload();
  await page.getByText("Not proven").waitFor();
  await page.locator("#answer .forward").focus();
  await page.getByText("64K is 65536").waitFor();
  assert.ok((await page.locator("#answer .board").boundingBox()).height <= 650 - 150);
  await page.keyboard.press("End");
  const [cell, face] = await Promise.all([".answer", ".answer .face"].map((part) => page.locator(part).boundingBox()));
  assert.ok(face.width <= cell.width && face.height <= cell.height);
});

test("a long hint says that it is looking, gives way to a move, and the game can be restarted", async () => {
  const page = await open("#solve");
  await page.waitForSelector("#cells input");
  await page.fill("#board", DENSE);
  await page.fill("#solve-moves", "26");
  await page.click("#play");
  await page.waitForSelector(".game:focus");
  await page.keyboard.press("h");
  await page.getByText(/Looking for a hint.*at least/).waitFor();
  await page.keyboard.press("ArrowLeft");
  await page.getByText("moves 1 / 26").waitFor();
  await page.getByText("Restart").click();
  await page.getByText("moves 0 / 26").waitFor();
});

test("an array literal can be resized, and the size follows a paste that is too large for the cells", async () => {
  const page = await open("#solve");
  await page.waitForSelector("#cells input");
  await page.fill("#board", "[[2, 2, 2],\n[4, 4, 4],\n[8, 8, 8]]");
  await page.waitForURL(/board=2\.2\.2_/);
  await page.fill("#size", "2");
  await page.waitForURL(/board=2\.2_4\.4&/);
  for (const size of [21, 3]) {
    await page.fill("#board", `${size}\n${`${"2 ".repeat(size)}\n`.repeat(size)}`);
    await page.waitForFunction((wanted) => document.getElementById("size").valueAsNumber === wanted, size);
    assert.equal(await page.textContent("#board-problem"), "");
  }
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
  await page.getByText("within 1 move makes").waitFor();
});

test("resizing, a typo, a change of language and a reload lose no cell", async () => {
  const page = await open("#solve?board=2.4.8_16.32.64_128.256.512&moves=5");
  await page.getByText("Largest tile: 512").waitFor();
  await page.fill("#size", "1");
  await page.waitForURL(/board=2&/);
  await page.reload();
  await page.waitForSelector("#cells input");
  await page.fill("#size", "3");
  await page.waitForURL(/128\.256\.512/);
  await page.keyboard.press("Tab");
  assert.ok(await page.getByLabel("Row 1, column 1").evaluate((cell) => cell === document.activeElement));
  await page.fill("#board", "2\n4 3\n8 16");
  await page.waitForSelector("[aria-invalid=true][aria-label='Row 1, column 2']");
  await page.getByLabel("Row 2, column 1").fill("32");
  await page.click("#language");
  await page.reload();
  await page.waitForSelector("[aria-invalid=true][aria-label='1행 2열']");
  assert.equal(await page.inputValue("#board"), "2\n4 3\n32 16");
  await page.fill("#size", "21");
  await page.getByLabel("1행 2열").fill("4");
  await page.getByText("크기는 1 이상 20 이하").waitFor();
});

test("Back leaves a damaged link, and a missing engine is not blamed on the link", async () => {
  const page = await open("#solve?board=2.2_0.4&moves=3");
  await page.getByText("Largest tile: 8").waitFor();
  await page.evaluate("location.hash = '#solve?board=2.2_3'");
  await page.getByText("link is damaged").waitFor();
  await page.goBack();
  await page.getByText("Largest tile: 8").waitFor();
  await page.keyboard.press("ArrowRight");
  await page.getByText("1 / 2").waitFor();
  await page.context().route("**/engine.wasm", (route) => route.fulfill({ status: 404 }));
  await page.reload();
  assert.match(await page.textContent("#board-problem:not(:empty)"), /^The solver could not run/);
});

test("a game outlives a second press, a typo, a reload and a change of language, and says when it is over", async () => {
  const page = await open("#solve?board=2.2_0.4&moves=2");
  await page.getByText("Largest tile: 8").waitFor();
  await page.click("#play");
  await page.waitForSelector(".game:focus");
  await page.keyboard.press("ArrowRight");
  await page.getByText("moves 1 / 2").waitFor();
  await page.dblclick("#play");
  await page.fill("#board", "2\n2 2\n0 4x");
  await page.reload();
  await page.getByText("moves 1 / 2").waitFor();
  assert.equal(await page.locator(".board").count(), 1);
  await page.getByLabel("down", { exact: true }).click();
  await page.getByText("Out of moves").waitFor();
  await page.click("#language");
  await page.getByText("가장 큰 블록 8, 이동 2 / 2").waitFor();
});

test("playing someone's link leaves the saved board alone, and more moves leave the game standing", async () => {
  const page = await open("#solve");
  await page.waitForSelector("#cells input");
  await page.fill("#board", "2\n8 8\n0 16");
  const linked = await openBeside(page, "#solve?board=2.2_0.4&moves=1");
  await linked.getByText("Largest tile: 4").waitFor();
  await linked.click("#play");
  await linked.waitForSelector(".game:focus");
  await linked.keyboard.press("ArrowRight");
  await linked.getByText("Out of moves").waitFor();
  await linked.fill("#solve-moves", "3");
  await linked.getByText("moves 1 / 3").waitFor();
  const fresh = await openBeside(page, "#solve");
  await fresh.waitForSelector("#cells input");
  assert.equal(await fresh.inputValue("#board"), "2\n8 8\n0 16");
});

test("a link cut after its first row is no smaller board, and Solve waits for the engine", async () => {
  const page = await open("#solve?board=2.4.16.8");
  await page.getByText("link is damaged").waitFor();
  const slow = await page.context().newPage();
  let resolve;
  const pressed = new Promise((done) => (resolve = done));
  await page.context().route("**/engine.wasm", async (route) => (await pressed, route.continue()));
  await slow.goto(page.url().replace(/\?.*/, ""));
  await slow.click("#search");
  assert.notEqual(await slow.textContent("#solve-status"), "");
  resolve();
  await slow.getByText("Largest tile: 64").waitFor();
});

test("a wrong claim is noted, and a board with nothing to play is not called final", async () => {
  const page = await open("#solve?board=2.2.4_8.16.32_0.0.64&moves=5");
  await page.getByText("on the board from the start").waitFor();
  await page.fill("#board", "2\n2 2\n0 4\n=> 4");
  await page.click("#search");
  await page.getByText("claims 4, but with these moves the answer is 8").waitFor();
});

test("a browser that lacks WasmGC or exnref is told which ones have them", async () => {
  const page = await open("", {}, "WebAssembly.validate = (bytes) => !bytes.includes(0x69)");
  assert.ok(await page.getByText("Chrome 137, Firefox 131, Safari 18.4").isVisible());
});

test("what a first visit loads is under 1.1 MB gzipped, no file is over 25 MiB, and the licences are there", async () => {
  const before = requests.length;
  const visitor = await open();
  await visitor.waitForLoadState("networkidle");
  await visitor.context().close();
  const asked = requests.slice(before).map((path) => path.replace(/.*\//, "")).filter((name) => /\.(js|css)$/.test(name));
  const sizes = [...new Set(["index.html", "main.js", "engine.js", "engine.wasm", ...asked])].map((name) => gzipSync(readFileSync(`web/target/site/${name}`)).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 1_100_000);
  for (const name of readdirSync("web/target/site", { recursive: true })) assert.ok(statSync(`web/target/site/${name}`).size <= 25 << 20, name);
  assert.match(readFileSync("web/target/site/NOTICE.txt", "utf8"), /LLVM exception.*hiwire.*PYTHON SOFTWARE FOUNDATION LICENSE.*browser_wasi_shim/s);
});
