// Draws the frames that Page.java worked out. It knows nothing of the rules.

/** @typedef {[id: number, row: number, column: number, value: number, state: string]} Tile */
/** @typedef {{move: keyof typeof ARROWS, label: string, tiles: Tile[]}} Frame */
/** @typedef {{caption: string, size: number, winners: number[], frames: Frame[]}} Play */

const ARROWS = { start: "•", up: "↑", down: "↓", left: "←", right: "→" };
const MOST_LABELLED_MOVES = 10;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new Error(`no #${id}`);
  return element;
}

/**
 * @param {HTMLElement} parent
 * @param {string} tag
 * @param {Partial<Pick<HTMLElement, "className" | "textContent" | "title">>} [properties]
 * @returns {HTMLElement}
 */
function add(parent, tag, properties) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

/**
 * @param {HTMLElement} face
 * @param {number} value
 */
function paint(face, value) {
  const exponent = Math.round(Math.log2(value));
  const thousands = Math.floor(exponent / 10);
  const short = `${2 ** (exponent % 10)}${" KMGTP"[thousands]}`.trim();
  face.textContent = String(value);
  face.dataset.short = short;
  face.style.cssText = `--exponent:${exponent};--digits:${String(value).length};--short-digits:${short.length}`;
}

/**
 * Adds one play to the page.
 * @param {Play} play
 * @returns {(step: number, forward: boolean) => void} draws the board after that many moves
 */
function addPlay(play) {
  const section = add(find("plays", HTMLElement), "section");
  if (play.caption) add(section, "h2", { textContent: play.caption });
  const board = add(section, "div", { className: "board" });
  board.style.setProperty("--size", String(play.size));
  const list = add(section, "div", { className: "moves" });
  const labelled = play.frames.length <= MOST_LABELLED_MOVES + 1;
  const buttons = play.frames.map(({ move, label }, step) => {
    const textContent = move === "start" ? label : `${ARROWS[move]}${labelled ? ` ${label}` : ""}`;
    const button = add(list, "button", { textContent, title: `${step}. ${label}` });
    button.addEventListener("click", () => jump(step));
    return button;
  });
  const winners = new Set(play.winners);
  /** @type {Map<number, {tile: HTMLElement, face: HTMLElement}>} */
  const elements = new Map();

  /** @param {number} id */
  function elementsOf(id) {
    const known = elements.get(id);
    if (known) return known;
    const tile = add(board, "div", { className: winners.has(id) ? "tile winner" : "tile" });
    const made = { tile, face: add(tile, "div", { className: "face" }) };
    elements.set(id, made);
    return made;
  }

  return (wanted, forward) => {
    const step = Math.min(wanted, play.frames.length - 1);
    const slide = parseFloat(getComputedStyle(board).getPropertyValue("--slide"));
    const unseen = new Set(elements.keys());
    for (const animation of board.getAnimations({ subtree: true })) animation.finish();
    for (const [id, row, column, value, state] of play.frames[step].tiles) {
      const { tile, face } = elementsOf(id);
      unseen.delete(id);
      tile.hidden = false;
      tile.style.cssText = `--row:${row};--column:${column}`;
      tile.ariaHidden = String(state === "absorbed");
      Object.assign(tile.dataset, { row, column, state });
      paint(face, value);
      if (state === "merged" && forward && step === wanted && slide > 0) {
        face.animate({ scale: [1, 1.18, 1] }, { delay: slide, duration: slide });
      }
    }
    for (const id of unseen) elementsOf(id).tile.hidden = true;
    buttons.forEach((button, index) => (button.ariaCurrent = String(index === step)));
  };
}

/** @type {{heading: string, paragraphs: string[], plays: Play[]}} */
const data = JSON.parse(find("data", HTMLScriptElement).text);
const lastStep = Math.max(...data.plays.map((play) => play.frames.length - 1));
const slider = find("slider", HTMLInputElement);
const back = find("back", HTMLButtonElement);
const forward = find("forward", HTMLButtonElement);
const playButton = find("play", HTMLButtonElement);
const drawers = data.plays.map(addPlay);
let shown = 0;
let timer = 0;

/** @param {number} wanted */
function show(wanted) {
  const step = Math.max(0, Math.min(lastStep, wanted));
  for (const draw of drawers) draw(step, step === shown + 1);
  shown = step;
  slider.value = String(step);
  find("counter", HTMLOutputElement).value = `${step} / ${lastStep}`;
  back.disabled = step === 0;
  forward.disabled = step === lastStep;
  if (step === lastStep) pause();
}

function pause() {
  clearInterval(timer);
  timer = 0;
  playButton.textContent = playButton.dataset.play ?? "";
}

/** @param {number} step */
function jump(step) {
  pause();
  show(step);
}

function togglePlay() {
  if (timer || lastStep === 0) return pause();
  timer = setInterval(() => show(shown + 1), lastStep > MOST_LABELLED_MOVES ? 550 : 1000);
  playButton.textContent = playButton.dataset.pause ?? "";
  show(shown === lastStep ? 0 : shown + 1);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  /** @type {Record<string, number | undefined>} */
  const steps = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: lastStep };
  const step = steps[event.key];
  const playKey = event.key === " " && (event.target === document.body || event.target === slider);
  if (event.altKey || event.ctrlKey || event.metaKey || (step === undefined && !playKey)) return;
  event.preventDefault();
  if (step === undefined) togglePlay();
  else jump(step);
}

document.title = `${data.heading} · maxtile`;
add(find("header", HTMLElement), "h1", { textContent: data.heading });
for (const textContent of data.paragraphs) add(find("header", HTMLElement), "p", { textContent });
slider.max = String(lastStep);
slider.disabled = playButton.disabled = lastStep === 0;
slider.addEventListener("input", () => jump(slider.valueAsNumber));
back.addEventListener("click", () => jump(shown - 1));
forward.addEventListener("click", () => jump(shown + 1));
playButton.addEventListener("click", togglePlay);
document.addEventListener("keydown", onKey);
show(0);
