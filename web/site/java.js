// No browser builds Java, so this says how to get the command and run it.
/* global ARCHIVE */
import { add, addPart } from "../../checker/src/main/resources/maxtile/replay/player.js";
import { text } from "./texts.js";

/**
 * @param {HTMLElement} root
 * @param {string} [moves] none to clear it
 */
export function drawJavaSteps(root, moves) {
  root.replaceChildren();
  if (!moves) return;
  const check = `check Main.java${moves === "5" ? "" : ` --moves ${moves}`}`;
  const onUnix = `unzip ${ARCHIVE}.zip\n${ARCHIVE}/bin/maxtile ${check}`;
  const systems = [
    ["Windows", "winget install EclipseAdoptium.Temurin.17.JDK", `tar -xf ${ARCHIVE}.zip\n.\\${ARCHIVE}\\bin\\maxtile.cmd ${check}`],
    ["macOS", "brew install --cask temurin", onUnix],
    ["Linux", "sudo apt install default-jdk unzip", onUnix],
  ];
  const labels = { copy: text("copy"), copied: text("copied") };
  add(root, "p", { textContent: text("javaNeedsCommand") });
  add(add(root, "p"), "a", { href: `${ARCHIVE}.zip`, download: `${ARCHIVE}.zip`, textContent: text("download", `${ARCHIVE}.zip`) });
  for (const [name, install, run] of systems) {
    const steps = add(root, "details", { className: "said", open: navigator.userAgent.includes(name === "macOS" ? "Macintosh" : name) });
    add(steps, "summary", { textContent: name });
    addPart(steps, { words: text("installJava"), input: install }, labels);
    addPart(steps, { words: text("runCommand"), input: run }, labels);
  }
}
