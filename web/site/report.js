// Draws a check's result, as far as the user has asked to see it.
import { add, showPage } from "../../checker/src/main/resources/maxtile/replay/player.js";
import { addCommandSteps } from "./command.js";
import { LANGUAGES } from "./languages.js";
import { text } from "./texts.js";

/** What the button to each next level says. */
const NEXT_STEPS = /** @type {const} */ (["showCause", "showLine", "showFix"]);
export const LINE_LEVEL = 2;

/** @param {import("./engine.js").Result} [result] */
export function lineOf(result) {
  return result?.line ?? Number(/(?:", line |^[mM]ain\.\w+:(?=\d+:(?:\d+:)? (?:fatal )?error)|\((?=\d+:\d+\)))(\d+)/m.exec(result?.unbuilt ?? "")?.[1] ?? 0);
}

/**
 * @param {HTMLElement} root
 * @param {{result?: import("./engine.js").Result, warnings: string[], level: number, stale: boolean, busy: boolean, checked?: import("./checking.js").Subject}} view
 * @param {{reveal: () => void, apply: (mended: string) => void, goToLine: () => void}} actions
 */
export function drawReport(root, { result, warnings, level, stale, busy, checked }, actions) {
  root.replaceChildren();
  for (const key of Object.keys(root.dataset)) delete root.dataset[key];
  if (!result) return;
  const { pages = [], verdict = "unchecked", mended } = result;
  const line = lineOf(result);
  Object.assign(root.dataset, { verdict, line, stale });
  if (stale) add(root, "p", { className: "stale", role: "status", textContent: text("stale") });
  for (const textContent of warnings) add(root, "p", { className: "warning", textContent });
  if (result.failure || result.error) add(root, "p", { className: "problem", textContent: result.error ?? text("failed", result.failure) });
  const words = result.unbuilt ?? result.gap;
  const needsCommand = result.gap !== undefined || result.mayBuild;
  if (words !== undefined) {
    add(root, "h2", { textContent: needsCommand ? text("cannotRun") : line ? text("unbuiltAt", line) : text("unbuilt"), tabIndex: -1 });
    add(root, "p", { textContent: result.gap ? text("gap") : `${result.text} ${text("toolsWords")}`.trim() });
    add(root, "pre", { className: "problem", textContent: words.split("\n").slice(0, 30).join("\n") });
  }
  if (checked && needsCommand) addCommandSteps(add(root, "section", { className: "notice" }), LANGUAGES[checked.language].file, checked.moves);
  if (pages.length === 0) return;
  const shown = Math.min(level, pages.length - 1);
  showPage(add(root, "div"), pages[shown], "h2");
  const steps = add(root.querySelector(".said") ?? root, "div", { className: "bar steps" });
  if (shown < pages.length - 1) add(steps, "button", { id: "reveal", className: "main", textContent: text(NEXT_STEPS[shown]), onclick: actions.reveal });
  else if (busy) add(steps, "span", { className: "quiet", textContent: text("searching") });
  else if (mended && !stale) add(steps, "button", { id: "apply", className: "main", textContent: text("apply"), onclick: () => actions.apply(mended) });
  if (line && shown >= LINE_LEVEL && !stale) add(steps, "button", { textContent: text("toLine", line), onclick: actions.goToLine });
}
