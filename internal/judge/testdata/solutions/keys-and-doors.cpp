#include <algorithm>
#include <utility>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int n = readInt(), m = readInt();
    int w = m + 2, size = (n + 2) * w;
    vector<signed char> g(size, '#');
    for (int r = 1; r < n + 1; r++)
        for (int c = 1; c < m + 1; c++) g[r * w + c] = readChar();
    int states = 64;
    vector<char> seen((size_t)size * states);
    vector<pair<int, int>> level, next;
    auto visit = [&](int x, int state) {
        char& mark = seen[(size_t)x * states + state];
        if (!mark) mark = 1, next.push_back({x, state});
    };
    visit(find(g.begin(), g.end(), '0') - g.begin(), 0);
    for (int cost = 0; !next.empty(); cost++) {
        level.swap(next), next.clear();
        for (auto [x, state] : level) {
            if (g[x] == '1') return printf("%d\n", cost), 0;
            for (int y : {x - w, x - 1, x + 1, x + w})
                if (g[y] >= 'a')
                    visit(y, state | 1 << (g[y] - 'a'));
                else if (g[y] >= 'A' ? state >> (g[y] - 'A') & 1 : g[y] != '#')
                    visit(y, state);
        }
    }
    puts("-1");
}
