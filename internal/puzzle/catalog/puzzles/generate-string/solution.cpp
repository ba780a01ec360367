// Recursion with a memo, back from the goal: round the length to an even one, then undo a copy.
#include <algorithm>
#include <iostream>
#include <map>
using namespace std;

long long editPrice;
long long copyPrice;

// Each halving leaves at most two different lengths, so the memo stays small.
map<int, long long> memo;

// The least price of a text of x letters.
long long price(int x) {
    if (x <= 1) {
        return x * editPrice;
    }
    if (memo.count(x) > 0) {
        return memo[x];
    }
    long long best = x * editPrice;  // Never copy at all.
    int half = x / 2;
    if (x % 2 == 0) {
        best = min(best, price(half) + copyPrice);
    } else {
        // A copy gives an even length, so one insertion or one deletion must follow it.
        best = min(best, price(half) + copyPrice + editPrice);
        best = min(best, price(half + 1) + copyPrice + editPrice);
    }
    memo[x] = best;
    return best;
}

int main() {
    int n;
    cin >> n >> editPrice >> copyPrice;
    cout << price(n) << '\n';
    return 0;
}
