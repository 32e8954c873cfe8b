const [[n], ...board] = require("fs").readFileSync(0, "utf8").trim().split("\n").map((l) => l.split(" ").map(Number));
const squash = (row) => {
  const t = row.filter((x) => x);
  const out = [];
  for (let i = 0; i < t.length; i++) {
    if (t[i] === t[i + 1]) {
      out.push(t[i] * 2);
      i += 2;
    } else out.push(t[i]);
  }
  return [...out, ...Array(n - out.length).fill(0)];
};
const flip = (g) => g.map((r) => [...r].reverse());
const transpose = (g) => g.map((_, i) => g.map((r) => r[i]));
const left = (g) => g.map(squash);
const right = (g) => flip(left(flip(g)));
const up = (g) => transpose(left(transpose(g)));
const down = (g) => transpose(right(transpose(g)));
const best = (g, k) => (k ? Math.max(...[left, right, up, down].map((f) => best(f(g), k - 1))) : Math.max(...g.flat()));
console.log(best(board, 5));
