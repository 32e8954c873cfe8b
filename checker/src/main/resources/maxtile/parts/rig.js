// Deals boards to a block of a JavaScript program, or logs its own, for Pass.java. Counts loops for LoopGuard.java.
// It follows the program, so all of it has to be hoisted.
/* global process */
/* eslint-disable no-unused-vars */

/** @type {{size: number, passes: number, printed: number, seed: number, lowest: number, gaps: number, same: boolean, any: boolean, text: string, logs?: boolean}} */
var mt;

/** @type {number[]} */
var mt_spins;

/** @param {number} bound */
function mt_dice(bound) {
  mt.seed = (mt.seed * 75 + 74) % 65537;
  return Math.floor(mt.seed / 7) % bound;
}

/** @param {number} size */
function mt_begin(size) {
  if (!(size >= 1 && size <= 20)) process.exit(0);
  mt ??= { size: 0, passes: 0, printed: 0, seed: 0, lowest: 0, gaps: 0, same: true, any: false, text: "" };
  mt.size = size > 8 && mt_dice(4) ? 0 : Number(size);
  mt.lowest = size > 8 || mt_dice(3) ? 2 : 128 << (2 * mt_dice(2));
  mt.gaps = mt_dice(4);
  mt.same = true;
  mt.any = false;
  mt.text = `\n@${mt.size}`;
}

/** @param {number} size */
function mt_log(size) {
  mt = { size: Number(size), passes: mt?.passes ?? 0, printed: 0, seed: 0, lowest: 0, gaps: 0, same: true, any: false, text: `\n@${size}`, logs: true };
}

/** @param {number} line */
function mt_enter(line) {
  (mt_spins ??= [])[line] = 0;
}

/** @param {number} line */
function mt_spin(line) {
  if (++mt_spins[line] <= 30000) return;
  console.log(`@!${line}`);
  process.exit(0);
}

/** @param {unknown} value */
function mt_key(value) {
  mt.text += `|${typeof value === "object" ? "?" : String(JSON.stringify(value)).replaceAll(" ", "")}`;
}

function mt_cells() {
  return mt.size * mt.size;
}

/** @param {number} cell */
function mt_row(cell) {
  return Math.floor(cell / mt.size);
}

/** @param {number} cell */
function mt_column(cell) {
  return cell % mt.size;
}

/**
 * @param {number} tile
 * @param {number} result
 */
function mt_see(tile, result) {
  mt.same &&= tile === result;
  mt.any ||= tile !== 0;
  if (typeof tile !== "number") process.exit(0);
  if (!mt.passes) mt.seed = (mt.seed * 3 + (tile & 2047)) % 65537;
}

function mt_copied() {
  return mt.same && mt.any ? mt_cells() : 0;
}

function mt_deal() {
  return mt_dice(5) < mt.gaps ? 0 : mt.lowest << (mt_dice(mt.lowest < 512 ? 5 : 4) >> 1);
}

/** @param {number} tile */
function mt_show(tile) {
  mt.text += ` ${tile}`;
}

/** @param {string} last */
function mt_flush(last) {
  if (mt.size) process.stdout.write(mt.text + last);
  mt.printed += mt.size ? mt.text.length : 0;
  mt.text = "";
}

function mt_start() {
  mt_flush(" >");
}

function mt_end() {
  mt_flush("\n@=");
}

function mt_done() {
  mt_flush(" .\n");
  if (mt.logs && ++mt.passes > 8000) process.exit(1);
  if (!mt.logs && mt.size && (++mt.passes >= (mt.size === 4 ? 8 : 24) || mt.printed > 5000)) process.exit(0);
}

/** @param {number[][]} board */
function mt_result(board) {
  mt_end();
  for (let cell = 0; cell < mt_cells(); cell++) mt_show(board[mt_row(cell)][mt_column(cell)]);
  mt_done();
  return board;
}
