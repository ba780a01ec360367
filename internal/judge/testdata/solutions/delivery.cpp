#include <algorithm>
#include <queue>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int n = readInt(), m = readInt(), limit = readInt();
    vector<vector<pair<int, int>>> next(n + 1);
    while (m--) {
        int a = readInt(), b = readInt(), w = readInt();
        next[a].push_back({b, w}), next[b].push_back({a, w});
    }
    vector<int> d(n + 1, 2e9);
    priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
    d[1] = 0, heap.push({0, 1});
    while (!heap.empty()) {
        auto [cost, x] = heap.top();
        heap.pop();
        if (cost > d[x]) continue;
        for (auto [y, w] : next[x])
            if (cost + w < d[y]) d[y] = cost + w, heap.push({d[y], y});
    }
    printf("%d\n", int(count_if(d.begin(), d.end(), [&](int hours) { return hours <= limit; })));
}
