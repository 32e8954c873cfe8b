//@ input
const words = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number)
const n = words.shift()
let board = []
for (let r = 0; r < n; r++) board.push(words.splice(0, n))
//@ score
let answer = Math.max(...board.flat())
//@ move score
function left() {
  for (let r = 0; r < n; r++) {
    let wall = 0
    for (let c = 1; c < n; c++) {
      let k = c
      while (k > wall && board[r][k - 1] === 0) {
        board[r][k - 1] = board[r][k]
        board[r][k] = 0
        k--
      }
      if (k > wall && board[r][k] > 0 && board[r][k - 1] === board[r][k]) {
        board[r][k - 1] *= 2
        board[r][k] = 0
        answer = Math.max(answer, board[r][k - 1])
        wall = k
      }
    }
  }
}
//@ move search
function turn() {
  const old = board
  board = old.map((row, r) => row.map((tile, c) => old[n - 1 - c][r]))
}
//@ search
function dfs(depth) {
  if (depth === 5) return
  const saved = board
  for (let d = 0; d < 4; d++) {
    board = saved.map((row) => row.slice())
    for (let t = 0; t < d; t++) turn()
    left()
    dfs(depth + 1)
  }
}
dfs(0)
//@ score
console.log(answer)
