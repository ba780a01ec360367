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
    Graph edges(n + 1);
    while (m--) {
        int u = readInt(), v = readInt(), w = readInt();
        edges[u].push_back({v, w}), edges[v].push_back({u, w});
    }
    int p = readInt(), q = readInt();
    vector<long long> a = distances(edges, {p}), b = distances(edges, {q});
    long long best = a[q] + min(a[1] + b[n], b[1] + a[n]);
    printf("%lld\n", best >= NONE ? -1 : best);
}
