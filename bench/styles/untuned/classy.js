//@ search score
class Game {
  constructor(size, cells) {
    this.size = size;
    this.cells = cells;
  }
//@ move
  moved(dy, dx) {
    const n = this.size;
    const cells = this.cells.map((row) => row.map(() => 0));
    for (let line = 0; line < n; line++) {
      let y = dy === 0 ? line : dy > 0 ? n - 1 : 0;
      let x = dx === 0 ? line : dx > 0 ? n - 1 : 0;
      let toY = y;
      let toX = x;
      for (let i = 0; i < n; i++) {
        const tile = this.cells[y - i * dy][x - i * dx];
        if (tile === 0) continue;
        if (cells[toY][toX] !== 0 && cells[toY][toX] !== tile) {
          toY -= dy;
          toX -= dx;
        }
        cells[toY][toX] += tile;
        if (cells[toY][toX] > tile) {
          toY -= dy;
          toX -= dx;
        }
      }
    }
    return new Game(n, cells);
  }
//@ search score
  best(left) {
    let most = Math.max(...this.cells.flat());
    if (left > 0) {
//@ search score move
      for (const [dy, dx] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
        most = Math.max(most, this.moved(dy, dx).best(left - 1));
      }
    }
    return most;
  }
}
//@ input
const rows = [];
require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  rows.push(line.trim().split(' ').map(Number));
}).on('close', () => {
//@ input search score
  console.log(new Game(rows[0][0], rows.slice(1)).best(5));
});
