#include <algorithm>
#include <queue>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int n = readInt();
    vector<int> d(n + 1, 2e9);
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
    for (int i = 0; i < 3; i++) {
        int station = readInt();
        d[station] = 0, heap.push({0, station});
    }
    int m = readInt();
    vector<vector<pair<int, int>>> next(n + 1);
    while (m--) {
        int a = readInt(), b = readInt(), w = readInt();
        next[a].push_back({b, w}), next[b].push_back({a, w});
    }
    while (!heap.empty()) {
        auto [cost, x] = heap.top();
        heap.pop();
        if (cost > d[x]) continue;
        for (auto [y, w] : next[x])
            if (cost + w < d[y]) d[y] = cost + w, heap.push({d[y], y});
    }
    printf("%d\n", int(max_element(d.begin() + 1, d.end()) - d.begin()));
}
