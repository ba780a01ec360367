#include <utility>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int s = readInt(), size = 2 * s + 1;
    int states = size;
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
            if (x == s) return printf("%d\n", cost), 0;
            visit(x, x);
            if (x + state < size) visit(x + state, state);
            if (x > 0) visit(x - 1, state);
        }
    }
    puts("-1");
}
