#include <algorithm>
#include <utility>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int n = readInt(), m = readInt();
    int size = n + 1;
    vector<char> small(size);
    while (m--) small[readInt()] = 1;
    int states = 150;
    vector<char> seen((size_t)size * states);
    vector<pair<int, int>> level, next;
    auto visit = [&](int x, int state) {
        char& mark = seen[(size_t)x * states + state];
        if (!mark) mark = 1, next.push_back({x, state});
    };
    visit(1, 0);
    for (int cost = 0; !next.empty(); cost++) {
        level.swap(next), next.clear();
        for (auto [x, state] : level) {
            if (x == n) return printf("%d\n", cost), 0;
            for (int k = max(1, state - 1); k <= state + 1 && x + k <= n; k++)
                if (!small[x + k]) visit(x + k, k);
        }
    }
    puts("-1");
}
