#include <algorithm>
#include <array>
#include <vector>
#include "read.h"
using namespace std;

int leader[10001];

int root(int x) { return leader[x] ? leader[x] = root(leader[x]) : x; }

int main() {
    readInt();
    vector<array<int, 3>> edges(readInt());
    for (auto &[w, a, b] : edges) a = readInt(), b = readInt(), w = readInt();
    int s = readInt(), t = readInt();
    sort(edges.begin(), edges.end(), [](auto &e, auto &f) { return e[0] > f[0]; });
    for (auto [w, a, b] : edges) {
        if (root(a) != root(b)) leader[root(a)] = root(b);
        if (root(s) == root(t)) return printf("%d\n", w), 0;
    }
}
