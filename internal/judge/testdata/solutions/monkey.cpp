#include <utility>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int k = readInt();
    int m = readInt(), n = readInt();
    int w = m + 4, size = (n + 4) * w;
    vector<signed char> g(size, 1);
    for (int r = 2; r < n + 2; r++)
        for (int c = 2; c < m + 2; c++) g[r * w + c] = readInt();
    int states = k + 1;
    vector<char> seen((size_t)size * states);
    vector<pair<int, int>> level, next;
    auto visit = [&](int x, int state) {
        char& mark = seen[(size_t)x * states + state];
        if (!mark) mark = 1, next.push_back({x, state});
    };
    visit(2 * w + 2, 0);
    for (int cost = 0; !next.empty(); cost++) {
        level.swap(next), next.clear();
        for (auto [x, state] : level) {
            if (x == (n + 1) * w + m + 1) return printf("%d\n", cost), 0;
            for (int y : {x - w, x - 1, x + 1, x + w})
                if (!g[y]) visit(y, state);
            if (state == k) continue;
            for (int leap : {2 * w - 1, 2 * w + 1, w - 2, w + 2})
                for (int y : {x - leap, x + leap})
                    if (!g[y]) visit(y, state + 1);
        }
    }
    puts("-1");
}
