#include <algorithm>
#include <cstdlib>
#include <queue>
#include <vector>
#include "read.h"
using namespace std;

const int W = 102;
int h[W * W], d[W * W];

int main() {
    int n = readInt(), m = readInt(), goal = n * W + m;
    for (int r = 1; r <= n; r++)
        for (int x = r * W + 1; x <= r * W + m; x++) h[x] = readInt(), d[x] = 1e9;
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
    d[W + 1] = 0, heap.push({0, W + 1});
    while (heap.top().second != goal) {
        auto [effort, x] = heap.top();
        heap.pop();
        if (effort > d[x]) continue;
        for (int y : {x - W, x - 1, x + 1, x + W})
            if (int next = max(effort, abs(h[y] - h[x])); next < d[y]) d[y] = next, heap.push({next, y});
    }
    printf("%d\n", d[goal]);
}
