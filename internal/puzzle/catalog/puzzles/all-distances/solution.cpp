// Dijkstra's algorithm with a heap: always settle the nearest node that is not settled yet.
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

const int INF = 1000000000;

struct Edge {
    int to;
    int weight;
};

using Entry = pair<int, int>;  // The distance comes first, so the heap sorts by it.

int main() {
    // The input is large, so turn off the slow link with C's stdio.
    ios::sync_with_stdio(false);

    int n, m, s;
    cin >> n >> m >> s;
    vector<vector<Edge>> graph(n + 1);
    for (int i = 0; i < m; i++) {
        int u, v, w;
        cin >> u >> v >> w;
        graph[u].push_back({v, w});
    }

    vector<int> best(n + 1, INF);
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    best[s] = 0;
    heap.push({0, s});
    while (!heap.empty()) {
        auto [time, hut] = heap.top();
        heap.pop();
        if (time > best[hut]) {
            continue;  // A shorter route was found after this entry was pushed.
        }
        for (const Edge& edge : graph[hut]) {
            int candidate = time + edge.weight;
            if (candidate < best[edge.to]) {
                best[edge.to] = candidate;
                heap.push({candidate, edge.to});
            }
        }
    }

    for (int v = 1; v <= n; v++) {
        if (best[v] == INF) {
            cout << "INF\n";
        } else {
            cout << best[v] << '\n';
        }
    }
    return 0;
}
