#include <array>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    const long long never = 1e18;
    int n = readInt(), m = readInt();
    vector<array<int, 3>> edges(m);
    for (auto &[a, b, w] : edges) a = readInt(), b = readInt(), w = readLong();
    vector<long long> d(n + 1, never);
    d[1] = 0;
    bool changed = true;
    for (int round = 0; round < n && changed; round++) {
        changed = false;
        for (auto [a, b, w] : edges)
            if (d[a] != never && d[a] + w < d[b]) d[b] = d[a] + w, changed = true;
    }
    if (changed) return puts("-1"), 0;
    for (int v = 2; v <= n; v++) printf("%lld\n", d[v] == never ? -1 : d[v]);
}
