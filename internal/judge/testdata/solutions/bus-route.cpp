#include <algorithm>
#include <functional>
#include <queue>
#include <utility>
#include <vector>
#include "read.h"
using namespace std;

using Graph = vector<vector<pair<int, int>>>;
const long long NONE = 1e18;
vector<int> from;

vector<long long> distances(const Graph& edges, const vector<int>& starts) {
    vector<long long> d(edges.size(), NONE);
    priority_queue<pair<long long, int>, vector<pair<long long, int>>, greater<>> q;
    for (int s : starts) q.push({d[s] = 0, s});
    while (!q.empty()) {
        auto [cost, x] = q.top();
        q.pop();
        if (cost > d[x]) continue;
        for (auto [y, w] : edges[x])
            if (cost + w < d[y]) q.push({d[y] = cost + w, y}), from[y] = x;
    }
    return d;
}

int main() {
    int n = readInt(), m = readInt();
    Graph edges(n + 1);
    while (m--) {
        int u = readInt(), v = readInt(), w = readInt();
        edges[u].push_back({v, w});
    }
    int s = readInt(), t = readInt();
    from.resize(n + 1);
    printf("%lld\n", distances(edges, {s})[t]);
    vector<int> route{t};
    while (route.back() != s) route.push_back(from[route.back()]);
    reverse(route.begin(), route.end());
    printf("%d\n", (int)route.size());
    for (int x : route) printf("%d ", x);
}
