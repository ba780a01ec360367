// Dijkstra's algorithm twice from the host: on the roads as they are, and on the roads reversed.
#include <algorithm>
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

using Graph = vector<vector<Edge>>;
using Entry = pair<int, int>;  // The distance comes first, so the heap sorts by it.

vector<int> dijkstra(const Graph& graph, int start) {
    vector<int> dist(graph.size(), INF);
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    dist[start] = 0;
    heap.push({0, start});
    while (!heap.empty()) {
        auto [d, u] = heap.top();
        heap.pop();
        if (d > dist[u]) {
            continue;
        }
        for (const Edge& edge : graph[u]) {
            int candidate = d + edge.weight;
            if (candidate < dist[edge.to]) {
                dist[edge.to] = candidate;
                heap.push({candidate, edge.to});
            }
        }
    }
    return dist;
}

int main() {
    int n, m, host;
    cin >> n >> m >> host;
    Graph graph(n + 1);
    Graph reversed(n + 1);
    for (int i = 0; i < m; i++) {
        int u, v, w;
        cin >> u >> v >> w;
        graph[u].push_back({v, w});
        reversed[v].push_back({u, w});
    }

    // A route to the host, read backward, is a route from the host on the reversed roads.
    vector<int> there = dijkstra(reversed, host);
    vector<int> back = dijkstra(graph, host);

    int longest = 0;
    for (int house = 1; house <= n; house++) {
        longest = max(longest, there[house] + back[house]);
    }
    cout << longest << '\n';
    return 0;
}
