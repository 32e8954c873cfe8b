// Serves the built site under a sub-path, and opens it in headless Chromium.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

// As an older server would, this does not know the type of WebAssembly.
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const FOLDER = "/some/where/";

/** Every path that the server was asked for. */
export const requests = [];

const server = createServer(async (request, response) => {
  requests.push(request.url);
  const name = request.url.replace(FOLDER, "") || "index.html";
  const body = await readFile(`web/target/site/${name}`).catch(() => undefined);
  response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body);
});
server.on("upgrade", (request, socket) => (requests.push(request.url), socket.destroy()));
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));

export const origin = `http://127.0.0.1:${server.address().port}`;

const browser = await chromium.launch({ executablePath: execFileSync("sh", ["-c", "command -v chromium"]).toString().trim() });

after(async () => {
  await browser.close();
  server.close();
});

export async function open(hash = "", options = {}, script = "") {
  // A context of its own has storage of its own.
  const page = await (await browser.newContext({ locale: "en-US", viewport: { width: 1366, height: 650 }, ...options })).newPage();
  page.setDefaultTimeout(Number(process.env.MAXTILE_PATIENCE ?? 400_000));
  if (script) await page.addInitScript(script);
  await page.goto(origin + FOLDER + hash);
  return page;
}

/** Another tab, with the same storage. */
export async function openBeside(page, hash = "") {
  const tab = await page.context().newPage();
  await tab.goto(origin + FOLDER + hash);
  return tab;
}

/** Pastes the program over what the editor holds. */
export async function paste(page, source) {
  await page.locator(".cm-content").click();
  await page.keyboard.press("Control+A");
  await page.locator(".cm-content").evaluate((editor, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, source);
}

/** Returns the report's verdict, line and text, with all that can be revealed. */
export async function check(page, source) {
  if (source) await paste(page, source);
  await page.click("#run");
  await page.waitForSelector("#run[data-text=run]");
  while (await page.locator("#reveal").count()) await page.click("#reveal");
  return report(page);
}

/** Returns the report as it first shows, and stops the search for a fix. */
export async function firstReport(page, source) {
  await paste(page, source);
  await page.click("#run");
  await page.waitForSelector("#report[data-verdict][data-stale=false] #reveal");
  await page.click("#reveal");
  const shown = await report(page);
  await page.evaluate(() => document.querySelector("#run[data-text=stop]")?.click());
  await page.waitForSelector("#run[data-text=run]");
  return shown;
}

export function report(page) {
  return page.evaluate(() => {
    const { dataset, textContent } = document.getElementById("report");
    return { ...dataset, text: textContent + document.getElementById("check-status").value };
  });
}
