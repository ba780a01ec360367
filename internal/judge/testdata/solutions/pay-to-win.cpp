#include <algorithm>
#include <cstdlib>
#include <unordered_map>
#include "read.h"
using namespace std;

long long price[6];
unordered_map<long long, long long> known;

long long cost(long long n) {
    if (n < 2) return n * price[1];
    if (known.count(n)) return known[n];
    long long best = n < 4e18 / price[1] ? n * price[1] : (long long)4e18;
    for (int m : {2, 3, 5})
        for (long long part : {n / m, (n + m - 1) / m})
            best = min(best, cost(part) + price[m] + abs(n - part * m) * price[1]);
    return known[n] = best;
}

int main() {
    for (int cases = readInt(); cases--;) {
        long long n = readLong();
        for (int m : {2, 3, 5, 1}) price[m] = readLong();
        known.clear();
        printf("%lld\n", cost(n));
    }
}
