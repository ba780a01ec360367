#include <array>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    for (int cases = readInt(); cases--;) {
        int n = readInt(), m = readInt(), h = readInt();
        vector<array<int, 3>> edges;
        for (int i = 0; i < m + h; i++) {
            int a = readInt(), b = readInt(), w = readInt();
            edges.push_back({a, b, i < m ? w : -w});
            if (i < m) edges.push_back({b, a, w});
        }
        vector<long long> d(n + 1);
        bool changed = true;
        for (int round = 0; round < n && changed; round++) {
            changed = false;
            for (auto [a, b, w] : edges)
                if (d[a] + w < d[b]) d[b] = d[a] + w, changed = true;
        }
        puts(changed ? "YES" : "NO");
    }
}
