// jumps-on-zeros AC: a LeetCode function that takes a string.
var canReach = function (s, minJump, maxJump) {
    const reached = [1];
    for (let y = 1, open = 0; y < s.length; y++) {
        open += (reached[y - minJump] ?? 0) - (reached[y - maxJump - 1] ?? 0);
        reached[y] = open > 0 && s[y] === "0" ? 1 : 0;
    }
    return reached[s.length - 1] === 1;
};
