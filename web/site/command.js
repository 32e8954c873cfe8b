// Says how to get the command and run it, for a program that the page cannot judge.
/* global ARCHIVE */
import { add, addPart } from "../../checker/src/main/resources/maxtile/replay/player.js";
import { text } from "./texts.js";

/**
 * @param {HTMLElement} root
 * @param {string} file
 * @param {string} moves
 */
export function addCommandSteps(root, file, moves) {
  const check = `check ${file}${moves === "5" ? "" : ` --moves ${moves}`}`;
  const onUnix = `unzip ${ARCHIVE}.zip\n${ARCHIVE}/bin/maxtile ${check}`;
  const systems = [
    ["Windows", "winget install EclipseAdoptium.Temurin.17.JDK", `tar -xf ${ARCHIVE}.zip\n.\\${ARCHIVE}\\bin\\maxtile.cmd ${check}`],
    ["macOS", "brew install --cask temurin", onUnix],
    ["Linux", "sudo apt install default-jdk unzip", onUnix],
  ];
  const labels = { copy: text("copy"), copied: text("copied") };
  add(root, "p", { textContent: text("useCommand") });
  add(add(root, "p"), "a", { href: `${ARCHIVE}.zip`, download: `${ARCHIVE}.zip`, textContent: text("download", `${ARCHIVE}.zip`) });
  for (const [name, install, run] of systems) {
    const steps = add(root, "details", { className: "said", open: navigator.userAgent.includes(name === "macOS" ? "Macintosh" : name) });
    add(steps, "summary", { textContent: name });
    addPart(steps, { words: text("installJava"), input: install }, labels);
    addPart(steps, { words: text("runCommand", file), input: run }, labels);
  }
}
