#include <algorithm>
#include <functional>
#include <queue>
#include <utility>
#include <vector>
#include "read.h"
using namespace std;

using Graph = vector<vector<pair<int, int>>>;
const long long NONE = 1e18;

vector<long long> distances(const Graph& edges, const vector<int>& starts) {
    vector<long long> d(edges.size(), NONE);
    priority_queue<pair<long long, int>, vector<pair<long long, int>>, greater<>> q;
    for (int s : starts) q.push({d[s] = 0, s});
    while (!q.empty()) {
        auto [cost, x] = q.top();
        q.pop();
        if (cost > d[x]) continue;
        for (auto [y, w] : edges[x])
            if (cost + w < d[y]) q.push({d[y] = cost + w, y});
    }
    return d;
}

int main() {
    int n = readInt(), m = readInt();
    int s = readInt();
    Graph edges(n + 1);
    while (m--) {
        int u = readInt(), v = readInt(), w = readInt();
        edges[u].push_back({v, w});
    }
    vector<long long> d = distances(edges, {s});
    long long last = *max_element(d.begin() + 1, d.end());
    printf("%lld\n", last == NONE ? -1 : last);
}
