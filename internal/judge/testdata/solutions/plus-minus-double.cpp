#include <algorithm>
#include <unordered_map>
#include "read.h"
using namespace std;

long long s;
unordered_map<long long, long long> known;

long long cost(long long t) {
    if (t <= s) return s - t;
    if (known.count(t)) return known[t];
    long long best = t - s;
    for (long long half : {t / 2, (t + 1) / 2}) best = min(best, cost(half) + 1 + t % 2);
    return known[t] = best;
}

int main() {
    s = readLong();
    printf("%lld\n", cost(readLong()));
}
