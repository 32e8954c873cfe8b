// Draws a check's result, as far as the user has asked to see it.
import { add, addPart, showPage } from "../../checker/src/main/resources/maxtile/replay/player.js";
import { addCommandSteps } from "./command.js";
import { LANGUAGES, TOO_DEEP } from "./languages.js";
import { find, text } from "./texts.js";

/** What the button to each next level says. */
const NEXT_STEPS = /** @type {const} */ (["showCause", "showLine", "showFix"]);
export const LINE_LEVEL = 2;
export const FIX_LEVEL = 3;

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
    add(root, "p", { textContent: result.gap ? text(result.gap === TOO_DEEP ? "tooDeep" : "gap") : `${result.text} ${text("toolsWords")}`.trim() });
    add(root, "pre", { className: "problem", textContent: words.split("\n").slice(0, 30).join("\n") });
  }
  if (checked && needsCommand) addCommandSteps(add(root, "section", { className: "notice" }), LANGUAGES[checked.language].file, checked.moves);
  if (pages.length === 0) return;
  const shown = Math.min(level, pages.length - 1);
  showPage(add(root, "div"), pages[shown], "h2");
  const steps = add([...root.querySelectorAll("div")].filter((each) => each.matches(".said")).at(-1) ?? root, "div", { className: "bar steps" });
  if (shown < pages.length - 1) add(steps, "button", { id: "reveal", className: "main", textContent: text(NEXT_STEPS[shown]), onclick: once(actions.reveal) });
  else if (busy) add(steps, "span", { className: "quiet", textContent: text("searching") });
  else if (mended && !stale) addApply(steps, mended, Boolean(result.isWhole), actions.apply);
  if (line && shown >= LINE_LEVEL && !stale) add(steps, "button", { textContent: text("toLine", line), onclick: actions.goToLine });
}

/**
 * The next button takes the place of the last, so the second half of a double click would press it unseen.
 * @param {() => void} action
 */
const once = (action) => (/** @type {MouseEvent} */ event) => void (event.detail > 1 || action());

/** @type {(steps: HTMLElement, mended: string, isWhole: boolean, apply: (mended: string) => void) => void} */
function addApply(steps, mended, isWhole, apply) {
  add(steps, "button", { id: isWhole ? "apply" : "apply-partial", className: "main", textContent: text(isWhole ? "apply" : "applyPartial"), onclick: once(() => apply(mended)) });
  const copy = add(steps, "button", { id: "copy-mended", textContent: text("copyMended") });
  copy.onclick = () => navigator.clipboard?.writeText(mended).then(() => (copy.textContent = text("copied")), () => {});
}

/** @param {string} [question] none to hide it */
export function drawQuestion(question) {
  const place = find("question", HTMLElement);
  find("chatbot", HTMLElement).hidden = !question;
  place.replaceChildren();
  addPart(place, { input: question }, { copy: text("copyQuestion"), copied: text("copied") });
}
