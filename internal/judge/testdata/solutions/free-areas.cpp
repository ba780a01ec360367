#include <algorithm>
#include <vector>
#include "read.h"
using namespace std;

const int W = 102;
bool bare[W * W];

int cover(int x) {
    if (!bare[x]) return 0;
    bare[x] = false;
    return 1 + cover(x - W) + cover(x - 1) + cover(x + 1) + cover(x + W);
}

int main() {
    int m = readInt(), n = readInt();
    for (int u = 1; u <= n; u++) fill_n(bare + u * W + 1, m, true);
    for (int k = readInt(); k--;) {
        int x1 = readInt(), y1 = readInt(), x2 = readInt(), y2 = readInt();
        for (int u = x1 + 1; u <= x2; u++) fill_n(bare + u * W + y1 + 1, y2 - y1, false);
    }
    vector<int> areas;
    for (int x = 0; x < W * W; x++)
        if (bare[x]) areas.push_back(cover(x));
    sort(areas.begin(), areas.end());
    printf("%zu\n", areas.size());
    for (int area : areas) printf("%d ", area);
    puts("");
}
