#include <algorithm>
#include <array>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    const int never = 1e9;
    int n = readInt(), m = readInt();
    vector<array<int, 3>> edges(m);
    for (auto &[a, b, w] : edges) a = readInt(), b = readInt(), w = readInt();
    int s = readInt(), t = readInt(), stops = readInt();
    vector<int> d(n, never);
    d[s] = 0;
    for (int round = 0; round <= stops; round++) {
        vector<int> before = d;
        for (auto [a, b, w] : edges) d[b] = min(d[b], before[a] + w);
    }
    printf("%d\n", d[t] == never ? -1 : d[t]);
}
