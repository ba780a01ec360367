#include <functional>
#include <queue>
#include <utility>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int n = readInt(), m = readInt();
    int states = readInt() + 1;
    vector<vector<pair<int, int>>> edges(n + 1);
    while (m--) {
        int u = readInt(), v = readInt(), w = readInt();
        edges[u].push_back({v, w}), edges[v].push_back({u, w});
    }
    vector<long long> d((n + 1) * states, 1e18);
    priority_queue<pair<long long, int>, vector<pair<long long, int>>, greater<>> q;
    auto offer = [&](int node, long long cost) {
        if (cost < d[node]) q.push({d[node] = cost, node});
    };
    offer(states, 0);
    while (q.top().second / states != n) {
        auto [cost, node] = q.top();
        q.pop();
        if (cost > d[node]) continue;
        int paved = node % states;
        for (auto [y, w] : edges[node / states]) {
            offer(y * states + paved, cost + w);
            if (paved + 1 < states) offer(y * states + paved + 1, cost);
        }
    }
    printf("%lld\n", q.top().first);
}
