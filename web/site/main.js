// Starts the site, and shows the screen that the address names, in the chosen language.
import { startCheck } from "./check.js";
import { isSupported } from "./engine.js";
import { startSolve } from "./solve.js";
import { find, language, switchLanguage, text } from "./texts.js";

function translate() {
  document.documentElement.lang = language;
  document.title = text("title");
  for (const element of document.querySelectorAll("[data-text], [data-label]")) {
    if (!(element instanceof HTMLElement)) continue;
    const { text: key, label } = /** @type {{text?: import("./texts.js").Key, label?: import("./texts.js").Key}} */ (element.dataset);
    if (key) element.textContent = text(key);
    if (label) element.ariaLabel = text(label);
  }
}

translate();
find("unsupported", HTMLElement).hidden = isSupported;
const screens = isSupported ? { check: startCheck(), solve: startSolve() } : undefined;

function route() {
  const shown = location.hash.startsWith("#solve") ? "solve" : "check";
  for (const name of Object.keys(screens ?? {})) {
    find(name, HTMLElement).hidden = name !== shown;
    find(`to-${name}`, HTMLElement).ariaCurrent = name === shown ? "page" : null;
  }
  if (shown === "solve") void screens?.solve.open();
}

find("language", HTMLElement).onclick = () => {
  switchLanguage();
  translate();
  for (const screen of Object.values(screens ?? {})) screen.translate();
};
// A link to the screen that is already shown changes no hash, but is still a new entry of the history.
onpopstate = route;
route();
