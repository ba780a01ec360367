#include <utility>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int size = 6001;
    vector<char> banned(size);
    for (int n = readInt(); n--;) banned[readInt()] = 1;
    int a = readInt(), b = readInt(), home = readInt();
    int states = 2;
    vector<char> seen((size_t)size * states);
    vector<pair<int, int>> level, next;
    auto visit = [&](int x, int state) {
        char& mark = seen[(size_t)x * states + state];
        if (!mark) mark = 1, next.push_back({x, state});
    };
    visit(0, 0);
    for (int cost = 0; !next.empty(); cost++) {
        level.swap(next), next.clear();
        for (auto [x, state] : level) {
            if (x == home) return printf("%d\n", cost), 0;
            if (x + a < size && !banned[x + a]) visit(x + a, 0);
            if (!state && x >= b && !banned[x - b]) visit(x - b, 1);
        }
    }
    puts("-1");
}
