// convert-number WA on 3 1 1: a Programmers function that never triples.
// says: without the move `triple`
function solution(x, y, n) {
    const best = new Array(y + 1).fill(Infinity);
    best[x] = 0;
    for (let v = x; v <= y; v++)
        for (const next of [v + n, v * 2]) if (next <= y) best[next] = Math.min(best[next], best[v] + 1);
    return best[y] === Infinity ? -1 : best[y];
}
