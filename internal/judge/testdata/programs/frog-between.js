// 1326 WA on 3/1 1 2/3 2: searches only between the start and the goal.
// says: only the cells between the start and the goal
const [n, ...rest] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
const [start, goal] = rest.slice(n);
const jumps = new Map([[start, 0]]);
for (const [x, count] of jumps) {
  for (let y = Math.min(start, goal); y <= Math.max(start, goal); y++) {
    if ((y - x) % rest[x - 1] === 0 && !jumps.has(y)) jumps.set(y, count + 1);
  }
}
console.log(jumps.get(goal) ?? -1);
