// Recursion with a memo, back from the goal: round the number to an even one, then undo a doubling.
#include <algorithm>
#include <iostream>
#include <map>
using namespace std;

long long s;

// Each halving leaves at most two different numbers, so the memo stays small.
map<long long, long long> memo;

// The fewest presses that turn s into x.
long long presses(long long x) {
    if (x <= s) {
        return s - x;  // Only subtracting makes the number smaller.
    }
    if (memo.count(x) > 0) {
        return memo[x];
    }
    long long best = x - s;  // Never double at all.
    long long half = x / 2;
    if (x % 2 == 0) {
        best = min(best, presses(half) + 1);
    } else {
        // Doubling gives an even number, so one step up or down must follow it.
        best = min(best, presses(half) + 2);
        best = min(best, presses(half + 1) + 2);
    }
    memo[x] = best;
    return best;
}

int main() {
    long long t;
    cin >> s >> t;
    cout << presses(t) << '\n';
    return 0;
}
