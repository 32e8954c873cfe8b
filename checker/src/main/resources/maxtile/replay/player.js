// Draws what Page.java worked out, for the site and for --html alike. It knows nothing of the rules.

/** @typedef {[id: number, row: number, column: number, value: number, state: string]} Tile */
/** @typedef {[move: keyof typeof ARROWS, label: string, tiles: Tile[]]} Frame */
/** @typedef {{caption: string, size: number, winners: number[], frames: Frame[]}} Play */
/** @typedef {[caption: string, cells: number[][], marks: number[]]} Panel */
/** @typedef {[label: string, words: string, detail: string, tone: string]} Item */
/** @typedef {{words?: string, verbatim?: string, input?: string, panels?: Panel[], source?: [number, string, boolean][], diff?: string, faults?: Item[], checks?: Item[]}} Part */
/** @typedef {Record<string, string>} Texts */
/** @typedef {{heading: string, parts: Part[], plays: Play[], opening: number, marks: number[], texts: Texts, step: {label: string, after: number}}} Page */

export const ARROWS = { start: "•", up: "↑", down: "↓", left: "←", right: "→" };
const MOST_LABELLED_MOVES = 10;
const CRAMPED_PIXELS = 28;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {HTMLElement} parent
 * @param {Tag} tag
 * @param {NoInfer<Partial<HTMLElementTagNameMap[Tag]>>} [properties]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function add(parent, tag, properties) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  parent.append(element);
  return element;
}

/**
 * @param {HTMLElement} parent
 * @param {string} words with code between backticks
 */
function addWords(parent, words) {
  const paragraph = add(parent, "p");
  words.split(/`([^`\n]+)`/).forEach((textContent, index) => (index % 2 ? add(paragraph, "code", { textContent }) : paragraph.append(textContent)));
}

/**
 * @param {HTMLElement} parent
 * @param {string} diff
 */
function addDiff(parent, diff) {
  const lines = add(parent, "pre", { className: "diff" });
  for (const textContent of diff.split("\n")) {
    add(lines, "div", { textContent, className: { "+": "added", "-": "removed", "@": "hunk" }[textContent[0]] ?? "" });
  }
}

/**
 * @param {HTMLElement} list
 * @param {Item[]} items
 */
function addItems(list, items) {
  for (const [label, words, detail, tone] of items) {
    const item = add(list, "li", { className: tone });
    if (label) add(item, "b", { textContent: `${label}: ` });
    add(item, "span", { textContent: words });
    if (detail) add(item, "pre", { textContent: detail.replace(/ {3}|\n +/g, "\n").replace(/\n +/g, " ") });
  }
}

/**
 * @param {HTMLElement} parent
 * @param {Part} part
 * @param {Texts} texts
 */
export function addPart(parent, { words, verbatim, input, panels, source, diff, faults, checks }, texts) {
  if (diff) addDiff(parent, diff);
  if (faults) addItems(add(parent, "ol", { className: "faults" }), faults);
  if (checks) addItems(add(parent, "ul", { className: "checks" }), checks);
  if (words) addWords(parent, words);
  if (verbatim) add(parent, "pre", { className: "verbatim", textContent: verbatim });
  if (input) {
    const row = add(parent, "div", { className: "input" });
    const text = add(row, "pre", { textContent: input });
    const button = add(row, "button", { textContent: texts.copy });
    button.onclick = () => {
      getSelection()?.selectAllChildren(text);
      navigator.clipboard?.writeText(input).then(() => (button.textContent = texts.copied), () => {});
    };
  }
  const row = panels && add(parent, "div", { className: "panels" });
  for (const [caption, cells, marks] of panels ?? []) {
    const table = add(row ?? parent, "table");
    add(table, "caption", { textContent: caption });
    cells.forEach((values, down) => {
      const line = add(table, "tr");
      values.forEach((value, across) => {
        const className = marks.includes(down * cells.length + across) ? "wrong" : "";
        add(line, "td", { textContent: value ? String(value) : "", className });
      });
    });
  }
  const code = source && add(parent, "pre", { className: "source" });
  for (const [line, textContent, wrong] of source ?? []) {
    add(code ?? parent, "div", { textContent, className: wrong ? "wrong" : "" }).dataset.line = String(line);
  }
}

/**
 * @param {HTMLElement} tile
 * @param {number} value
 */
function paint(tile, value) {
  const exponent = Math.round(Math.log2(Math.abs(value)));
  const short = 2 ** exponent === value ? `${2 ** (exponent % 10)}${" KMGTP"[Math.floor(exponent / 10)]}`.trim() : String(value);
  const face = add(tile, "div", { className: "face", textContent: String(value) });
  face.dataset.short = short;
  face.style.cssText = `--exponent:${exponent};--digits:${String(value).length};--short-digits:${short.length}`;
}

/**
 * @param {HTMLElement} parent
 * @param {Play} play
 * @returns {{board: HTMLElement, draw: (step: number, forward: boolean) => void}} draws the board after so many moves
 */
export function addBoard(parent, play) {
  const board = add(parent, "div", { className: "board" });
  board.style.setProperty("--size", String(play.size));
  new ResizeObserver(() => board.classList.toggle("cramped", board.offsetWidth / play.size < CRAMPED_PIXELS)).observe(board);
  const winners = new Set(play.winners);
  /** @type {Map<number, HTMLElement>} */
  const elements = new Map();

  /** @type {(step: number, forward: boolean) => void} */
  const draw = (step, forward) => {
    const slide = parseFloat(getComputedStyle(board).getPropertyValue("--slide"));
    const unseen = new Map(elements);
    for (const animation of board.getAnimations({ subtree: true })) animation.finish();
    for (const [id, row, column, value, state] of play.frames[step][2]) {
      const tile = elements.get(id) ?? add(board, "div", { className: winners.has(id) ? "tile winner" : "tile" });
      if (!elements.has(id)) paint(tile, value);
      elements.set(id, tile);
      unseen.delete(id);
      tile.hidden = false;
      tile.style.cssText = `--row:${row};--column:${column}`;
      tile.ariaHidden = String(state === "absorbed");
      tile.classList.toggle("answer", id === play.winners.at(-1));
      tile.dataset.state = state;
      if (state === "merged" && forward && slide > 0) {
        // It stays unseen until the two that make it have met.
        tile.firstElementChild?.animate({ scale: [0, 1.18, 1] }, { delay: slide, duration: slide, fill: "backwards" });
      }
    }
    for (const tile of unseen.values()) tile.hidden = true;
  };
  return { board, draw };
}

/**
 * @param {HTMLElement} parent
 * @param {Play} play
 * @param {Page} page
 * @param {(step: number) => void} jump
 * @returns {(step: number, forward: boolean) => void}
 */
function addPlay(parent, play, page, jump) {
  add(parent, "div", { className: "caption", textContent: play.caption });
  const { board, draw } = addBoard(parent, play);
  const marks = page.marks.map((cell) => {
    const mark = add(board, "div", { className: "mark" });
    mark.style.cssText = `--row:${Math.floor(cell / play.size)};--column:${cell % play.size}`;
    return mark;
  });
  const list = add(parent, "div", { className: "moves", hidden: play.frames.length === 1 });
  const labelled = play.frames.length <= MOST_LABELLED_MOVES + 1;
  const buttons = play.frames.map(([move, label], step) => {
    const textContent = move === "start" ? label : `${ARROWS[move]}${labelled ? ` ${label}` : ""}`;
    return add(list, "button", { textContent, title: `${step}. ${label}`, onclick: () => jump(step) });
  });
  return (wanted, forward) => {
    const step = Math.min(wanted, play.frames.length - 1);
    draw(step, forward && step === wanted);
    buttons.forEach((button, index) => (button.ariaCurrent = String(index === step)));
    for (const mark of marks) mark.hidden = step !== page.opening;
  };
}

/**
 * @param {HTMLElement} player
 * @param {Page} page
 * @param {boolean} playable
 */
function addNotes(player, { plays, texts }, playable) {
  const notes = add(player, "div", { className: "notes" });
  if (playable && plays[0].winners.length > 0) {
    const label = add(notes, "label");
    const box = add(label, "input", { type: "checkbox", checked: true, autocomplete: "off" });
    label.append(` ${texts.highlight}`);
    player.classList.add("highlighting");
    box.onchange = () => player.classList.toggle("highlighting", box.checked);
    // After a click, Space should still play.
    label.onpointerup = () => setTimeout(() => box.blur());
  }
  if (playable) add(notes, "span", { className: "keys", textContent: texts.keys });
  const legend = add(notes, "span", { textContent: texts.thousands, hidden: true });
  const large = plays.some(({ frames }) => frames.at(-1)?.[2].some((tile) => tile[3] >= 1024));
  new ResizeObserver(() => (legend.hidden = !large || !player.querySelector(".cramped"))).observe(player.querySelector(".board") ?? player);
}

/**
 * @param {HTMLElement} player
 * @param {Page} page
 */
function mountPlayer(player, page) {
  const { texts } = page;
  const lastStep = Math.max(...page.plays.map((play) => play.frames.length - 1));
  const controls = add(player, "div", { className: "controls", role: "group", ariaLabel: texts.controls, hidden: lastStep === 0 });
  const back = add(controls, "button", { className: "back", textContent: "❮", ariaLabel: texts.back, onclick: () => jump(shown - 1) });
  const playButton = add(controls, "button", { className: "play", textContent: texts.play, onclick: togglePlay });
  const forward = add(controls, "button", { className: "forward", textContent: "❯", ariaLabel: texts.forward, onclick: () => jump(shown + 1) });
  const counter = add(controls, "output");
  const slider = add(controls, "input", { type: "range", max: String(lastStep), ariaLabel: texts.slider, autocomplete: "off" });
  if (lastStep === 0) add(player, "p", { className: "still", textContent: texts.still });
  const plays = add(player, "div", { className: "plays" });
  const drawers = page.plays.map((play) => addPlay(plays, play, page, jump));
  let shown = page.opening;
  let timer = 0;

  /** @param {number} wanted */
  function show(wanted) {
    const step = Math.max(0, Math.min(lastStep, wanted));
    for (const draw of drawers) draw(step, step === shown + 1);
    shown = step;
    slider.value = String(step);
    counter.value = `${step} / ${lastStep}`;
    // A disabled button would lose the focus.
    back.ariaDisabled = String(step === 0);
    forward.ariaDisabled = String(step === lastStep);
    if (step === lastStep) pause();
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    playButton.textContent = texts.play;
  }

  /** @param {number} step */
  function jump(step) {
    pause();
    show(step);
  }

  function togglePlay() {
    if (timer || lastStep === 0) return pause();
    timer = window.setInterval(() => show(shown + 1), lastStep > MOST_LABELLED_MOVES ? 550 : 1000);
    playButton.textContent = texts.pause;
    show(shown === lastStep ? 0 : shown + 1);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!player.isConnected) return document.removeEventListener("keydown", onKey);
    const { target, key } = event;
    const isInside = target instanceof Node && player.contains(target);
    // Home and End scroll the page, unless the replay has the focus.
    const ours = isInside || (!["Home", "End"].includes(key) && (target === document.body || (key !== " " && target instanceof HTMLElement && target.matches(".input button"))));
    if (!ours || !player.offsetParent || lastStep === 0 || event.altKey || event.ctrlKey || event.metaKey) return;
    /** @type {Record<string, number | undefined>} */
    const steps = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: lastStep };
    const step = steps[key];
    const plays = key === " " && !(target instanceof HTMLInputElement && target.type === "checkbox");
    if (plays) togglePlay();
    else if (step !== undefined) jump(step);
    if (plays || step !== undefined) event.preventDefault();
  }

  slider.oninput = () => jump(slider.valueAsNumber);
  document.addEventListener("keydown", onKey);
  addNotes(player, page, lastStep > 0);
  show(shown);
}

/**
 * Replaces all that is in the root.
 * @param {HTMLElement} root
 * @param {Page} page
 * @param {"h1" | "h2"} heading
 */
export function showPage(root, page, heading) {
  root.replaceChildren();
  const frame = add(root, "div", { className: "page" });
  const said = add(frame, "div", { className: "said" });
  add(said, heading, { textContent: page.heading, tabIndex: -1 });
  const { label, after } = page.step;
  for (const part of page.parts.slice(0, after)) addPart(said, part, page.texts);
  if (page.plays.length > 0) {
    const player = add(frame, "div", { className: "player" });
    if (label) add(player, "p", { className: "step", textContent: label });
    mountPlayer(player, page);
  }
  // A diff needs the whole width, and on a phone the replay should not lie below it.
  const rest = after < page.parts.length ? add(frame, "div", { className: "said rest" }) : said;
  for (const part of page.parts.slice(after)) addPart(rest, part, page.texts);
}
