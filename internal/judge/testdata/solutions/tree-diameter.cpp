#include <algorithm>
#include <vector>
#include "read.h"
using namespace std;

vector<pair<int, int>> children[10001];
int diameter;

int depth(int x) {
    int deepest = 0;
    for (auto [y, w] : children[x]) {
        int d = w + depth(y);
        diameter = max(diameter, deepest + d), deepest = max(deepest, d);
    }
    return deepest;
}

int main() {
    for (int n = readInt(); --n;) {
        int p = readInt(), c = readInt();
        children[p].push_back({c, readInt()});
    }
    depth(1);
    printf("%d\n", diameter);
}
