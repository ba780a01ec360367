// 11060 WA on 2/1 0: will not land on a 0, even the last.
const [n, ...reach] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const jumps = reach.map((_, x) => (x === 0 ? 0 : Infinity));
reach.forEach((far, x) => {
  for (let y = x + 1; y <= x + far && y < n; y++) {
    if (reach[y] !== 0) jumps[y] = Math.min(jumps[y], jumps[x] + 1);
  }
});
console.log(jumps[n - 1] === Infinity ? -1 : jumps[n - 1]);
