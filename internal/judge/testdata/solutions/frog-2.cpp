#include <algorithm>
#include <cstdlib>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int n = readInt(), m = readInt();
    vector<int> h(n);
    for (int& v : h) v = readInt();
    vector<long long> d(n);
    for (int y = 1; y < n; y++) {
        long long best = 1e18;
        for (int x = max(y - m, 0); x < y; x++) best = min(best, d[x] + abs(h[x] - h[y]));
        d[y] = best;
    }
    printf("%lld\n", d[n - 1]);
}
