import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { check, firstReport, open, paste, report, requests } from "./browser.js";

const RIGHT = "judge/Main.java";
const page = await open();
const folder = mkdtempSync(`${tmpdir()}/maxtile-`);
const fetched = () => requests.filter((path) => path.includes("javac-")).length;
const sample = (name) => readFileSync(`web/test/java/${name}.java`, "utf8");

after(() => rmSync(folder, { recursive: true }));

/** A real JVM, on the board that the page's report shows. */
async function onJvm(source) {
  writeFileSync(`${folder}/input.txt`, await page.textContent("#report .input pre"));
  writeFileSync(`${folder}/Main.java`, source);
  return spawnSync("java", ["-Dfile.encoding=UTF-8", "Main.java"], { cwd: folder, stdio: [openSync(`${folder}/input.txt`)], encoding: "utf8" });
}

test("the compiler is fetched at the first Java check and only then, and a right program passes", async (context) => {
  await paste(page, readFileSync(RIGHT, "utf8"));
  assert.equal(fetched(), 0);
  assert.equal((await check(page)).verdict, "passed");

  const first = fetched();
  await page.reload();
  const start = performance.now();
  assert.equal((await check(page)).verdict, "passed");
  const middle = performance.now();
  assert.equal(spawnSync("./maxtile", ["check", RIGHT]).status, 0);
  context.diagnostic(`right Java: the site ${Math.round(middle - start)} ms, the command ${Math.round(performance.now() - middle)} ms`);
  assert.equal(fetched(), first);
});

for (const name of ["Readers", "Deep"]) {
  test(`${name}.java prints what it prints on a JVM`, async () => {
    const { text } = await firstReport(page, sample(name));
    const { stdout, status } = await onJvm(sample(name));
    assert.equal(status, 0);
    assert.ok(stdout.length > 20);
    assert.ok(text.replace(/\n +\| /g, "\n").includes(stdout.trim()), `${stdout}\n${text}`);
    assert.match(text, /class has to be called Main/);
  });
}

test("seeded random use of the collections, boxes and strings goes as on a JVM", async () => {
  writeFileSync(`${folder}/Main.java`, sample("Library"));
  const digests = spawnSync("java", ["Main.java"], { cwd: folder, encoding: "utf8" }).stdout.trim();
  assert.equal(digests.length, 7000);
  const { text } = await firstReport(page, sample("Library").replace('EXPECTED = ""', `EXPECTED = "${digests}"`));
  assert.match(text, /differ:\s+\| end/);
});

test("a right program that calls removeIf on a deque passes, as with the command", async () => {
  const file = "bench/submissions/deque-remove-if.java";
  assert.equal(spawnSync("./maxtile", ["check", file]).status, 0);
  assert.equal((await check(page, readFileSync(file, "utf8"))).verdict, "passed");
});

for (const name of ["Throws", "Endless"]) {
  test(`${name}.java gets the JVM's exception and line, while the search for a fix still goes on`, async () => {
    await paste(page, sample(name));
    await page.click("#run");
    await page.waitForSelector("#report[data-stale=false]:not([data-line='0'])");
    for (let level = 0; level < 2; level++) await page.click("#reveal");
    const { verdict, line, text } = await report(page);
    await page.evaluate(() => document.querySelector("#run[data-text=stop]")?.click());
    const [, exception, thrownAt] = /(java\.lang\.\w+).*?Main\.java:(\d+)/s.exec((await onJvm(sample(name))).stderr);
    assert.deepEqual([verdict, line], ["crashed", thrownAt]);
    assert.ok(text.includes(exception), text);
  });
}

test("a compile error is javac's, and a newer Java gets the command's warning", async () => {
  const source = 'public class Main {\n  public static void main(String[] a) {\n    int n = "2";\n  }\n}\n';
  const { text, line } = await check(page, source);
  writeFileSync(`${folder}/Main.java`, source);
  assert.ok(text.includes(spawnSync("javac", ["Main.java"], { cwd: folder, encoding: "utf8" }).stderr.replace("1 error\n", "")), text);
  assert.equal(line, "3");
  const newer = await firstReport(page, "record Tile(int value) {}\nclass Main { public static void main(String[] a) { System.out.println(new Tile(3)); } }");
  assert.match(newer.text, /Printed: +Tile\[value=3].*newer than 15/s);
});

test("what the page lacks is not the program's fault, and the command is offered", async () => {
  for (const [body, lacking] of [["new java.util.Scanner(System.in).useRadix(2);", /java\.util\.Scanner\.useRadix/], ['System.out.printf("%e", 2.0);', /%e/]]) {
    const { text, verdict } = await check(page, `class Main { public static void main(String[] a) { ${body} } }`);
    assert.equal(verdict, "unchecked");
    assert.match(text, /no fault of yours.*bin\/maxtile check Main\.java/s);
    assert.match(text, lacking);
  }
});

test("a hang is reported with its line, and can be stopped", async () => {
  const source = "class Main {\n  public static void main(String[] a) {\n    int n = 1;\n    while (n > 0) {\n      n = 1;\n    }\n  }\n}\n";
  const { verdict, line, text } = await firstReport(page, source);
  assert.deepEqual([verdict, line], ["too-slow", "4"]);
  assert.match(text, /without end/);
  await page.click("#run");
  await page.waitForTimeout(3000);
  await page.click("#run[data-text=stop]");
  await page.getByText("Stopped.", { exact: true }).waitFor({ timeout: 1000 });
});

test("a wrong program is taken apart and mended, and the fix passes", async () => {
  const { text } = await check(page, readFileSync("bench/parts/m08.java", "utf8"));
  assert.match(text, /faults?\. .*boards\.move\(\), lines.*So mended.*WRONG/s);
  await page.click("#apply");
  await page.waitForSelector("#report[data-verdict=passed]");
});
