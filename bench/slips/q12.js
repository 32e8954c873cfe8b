const lines = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const n = +lines[0];
let board = lines.slice(1).map((l) => l.split(" ").map(Number));
let answer = 0;
function move(d) {
  for (let i = 0; i < n; i++) {
    const cell = (j) => [[i, j], [i, n - 1 - j], [j, i], [n - 1 - j, i]][d];
    let p = 0, last = 0;
    for (let j = 0; j < n; j++) {
      const [r, c] = cell(j), v = board[r][c];
      if (!v) continue;
      board[r][c] = 0;
      const [y, x] = cell(v === last ? p - 1 : p++);
      board[y][x] += v;
      last = v === last ? 0 : v;
    }
  }
}
function dfs(k) {
  answer = Math.max(answer, ...board.flat());
  if (k === 5) return;
  const saved = JSON.stringify(board);
  for (let d = 0; d < 4; d++) {
    move(d);
    dfs(k + 1);
    if (d > 0) board = JSON.parse(saved);
  }
}
dfs(0);
console.log(answer);
