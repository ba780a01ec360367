// Recursion with a memo, back from the goal: step to a nearest multiple of 2, 3 or 5, then divide.
#include <algorithm>
#include <iostream>
#include <limits>
#include <unordered_map>
using namespace std;

const int FACTORS[3] = {2, 3, 5};

long long factorPrice[3];
long long stepPrice;
unordered_map<long long, long long> memo;

// The fewest tokens that take the score from 0 to x.
long long price(long long x) {
    if (x <= 1) {
        return x * stepPrice;
    }
    if (memo.count(x) > 0) {
        return memo[x];
    }
    long long best = numeric_limits<long long>::max();
    for (int i = 0; i < 3; i++) {
        int k = FACTORS[i];
        long long q = x / k;
        long long remainder = x % k;
        long long fromBelow = price(q) + factorPrice[i] + remainder * stepPrice;
        best = min(best, fromBelow);
        if (remainder > 0) {
            long long fromAbove = price(q + 1) + factorPrice[i] + (k - remainder) * stepPrice;
            best = min(best, fromAbove);
        }
    }
    // Adding 1 all the way costs x * stepPrice, which can overflow, so compare by division first.
    if (x <= best / stepPrice) {
        best = x * stepPrice;
    }
    memo[x] = best;
    return best;
}

int main() {
    int cases;
    cin >> cases;
    for (int i = 0; i < cases; i++) {
        long long n;
        cin >> n >> factorPrice[0] >> factorPrice[1] >> factorPrice[2] >> stepPrice;
        memo.clear();  // The prices have changed.
        cout << price(n) << '\n';
    }
    return 0;
}
