#include <utility>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int n = readInt(), m = readInt();
    int k = readInt();
    int w = m + 2, size = (n + 2) * w;
    vector<signed char> g(size, 0);
    for (int r = 1; r < n + 1; r++)
        for (int c = 1; c < m + 1; c++) g[r * w + c] = readChar();
    int states = k + 1;
    vector<char> seen((size_t)size * states);
    vector<pair<int, int>> level, next;
    auto visit = [&](int x, int state) {
        char& mark = seen[(size_t)x * states + state];
        if (!mark) mark = 1, next.push_back({x, state});
    };
    visit(w + 1, 0);
    for (int cost = 1; !next.empty(); cost++) {
        level.swap(next), next.clear();
        for (auto [x, state] : level) {
            if (x == n * w + m) return printf("%d\n", cost), 0;
            for (int y : {x - w, x - 1, x + 1, x + w})
                if (g[y] == '0')
                    visit(y, state);
                else if (g[y] == '1' && state < k)
                    visit(y, state + 1);
        }
    }
    puts("-1");
}
