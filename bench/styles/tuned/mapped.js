//@ input
const lines = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const n = Number(lines[0]);
const start = lines.slice(1).map((line) => line.trim().split(' ').map(Number));
//@ move
function squash(row) {
  const tiles = row.filter((tile) => tile > 0);
  const out = [];
  for (let i = 0; i < tiles.length; i++) {
    if (tiles[i] === tiles[i + 1]) {
      out.push(tiles[i] * 2);
      i++;
    } else {
      out.push(tiles[i]);
    }
  }
  while (out.length < n) out.push(0);
  return out;
}
//@ move search
const flip = (g) => g.map((row) => [...row].reverse());
const swap = (g) => g.map((row, r) => row.map((tile, c) => g[c][r]));
const left = (g) => g.map(squash);
const right = (g) => flip(left(flip(g)));
const up = (g) => swap(left(swap(g)));
const down = (g) => swap(right(swap(g)));
//@ search score
function best(g, moves) {
  if (moves === 0) return Math.max(...g.flat());
  let most = 0;
  for (const move of [left, right, up, down]) {
    most = Math.max(most, best(move(g), moves - 1));
  }
  return most;
}
console.log(best(start, 5));
