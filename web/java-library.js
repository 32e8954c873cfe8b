// Packs what the site's javac reads into one file and its index. Library.java gives the layout.
import { readFileSync, readdirSync } from "node:fs";

const UNPACKED = "web-java/target/library";

/** javac keeps a signature once, in a folder that has a letter for each release that shares it. */
const RELEASES = { F: "15", H: "17" };

/** @param {string} folder */
const filesIn = (folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => /\.(class|txt)$/.test(name)).sort();

/**
 * @param {string} file within the unpacked folder
 * @returns {string[]} the paths that it has in the library
 */
function pathsOf(file) {
  const [, letters, module, name] = /^META-INF\/ct\.sym\/(\w+)\/([^/]+)\/(.*)/.exec(file) ?? [];
  if (!name) return [`runtime/${file}`];
  return Object.entries(RELEASES)
    .filter(([letter]) => letters.includes(letter) && (module === "java.base" || name !== "module-info.class"))
    .map(([, release]) => `${release}/${module === "java.base" ? "base" : "other"}/${name}`);
}

/** @returns {Record<string, Buffer>} by name */
export function javaLibrary() {
  const files = [
    ...filesIn(UNPACKED).map((file) => [UNPACKED, file]),
    ...filesIn("web-java/target/classes").filter((file) => file.includes("/guest/")).map((file) => ["web-java/target/classes", file]),
  ];
  /** @type {Record<string, number[]>} */
  const index = {};
  let end = 0;
  const contents = files.map(([folder, file]) => {
    const bytes = readFileSync(`${folder}/${file}`);
    for (const path of pathsOf(file)) index[path] = [end, bytes.length];
    end += bytes.length;
    return bytes;
  });
  return { "library.bin": Buffer.concat(contents), "library.json": Buffer.from(JSON.stringify(index)) };
}
