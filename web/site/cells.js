// A board as a grid of inputs. Its words are whatever was typed, so a typo loses nothing.
import { add } from "../../checker/src/main/resources/maxtile/replay/player.js";
import { text } from "./texts.js";

export const LARGEST_GRID = 20;

/** @param {string[][]} rows */
export const asText = (rows) => [rows.length, ...rows.map((row) => row.join(" "))].join("\n");

/**
 * The words of a text that is laid out as a square, whatever they are.
 * @param {string} board
 */
export function wordsOf(board) {
  const lines = board.trim().split(/\s*\n\s*/).map((line) => line.split(/\s+/));
  const rows = lines.length > 1 && lines[0].join() === String(lines.length - 1) ? lines.slice(1) : lines;
  return board.trim() && rows.every((row) => row.length === rows.length) ? rows : undefined;
}

/**
 * Inputs that are there already stay, and so does the focus.
 * @param {HTMLElement} root
 * @param {string[][]} rows
 * @param {string[]} badWords
 * @param {(down: number, across: number, word: string) => void} edited
 */
export function drawCells(root, rows, badWords, edited) {
  const words = rows.length > LARGEST_GRID ? [] : rows.flat();
  root.style.setProperty("--size", String(rows.length));
  while (root.children.length > words.length) root.lastElementChild?.remove();
  words.forEach((word, index) => {
    const [down, across] = [Math.floor(index / rows.length), index % rows.length];
    const cell = root.children[index] ?? add(root, "input", { inputMode: "numeric", autocomplete: "off" });
    if (!(cell instanceof HTMLInputElement)) return;
    const typed = () => cell.value.replace(/\s+/g, "_").replace(/^_|_$/g, "") || "0";
    if (cell !== document.activeElement || typed() !== word) cell.value = word === "0" ? "" : word;
    cell.ariaLabel = text("cell", down + 1, across + 1);
    cell.ariaInvalid = String(badWords.includes(word));
    cell.oninput = () => edited(down, across, typed());
  });
}
