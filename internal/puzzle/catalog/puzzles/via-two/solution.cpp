// Dijkstra's algorithm from p and from q; then take the better of 1-p-q-n and 1-q-p-n.
#include <algorithm>
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

const int INF = 100000000;  // Longer than any route, and three of them still fit in an int.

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
    // The input is large, so turn off the slow link with C's stdio.
    ios::sync_with_stdio(false);

    int n, m;
    cin >> n >> m;
    Graph graph(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b, w;
        cin >> a >> b >> w;
        graph[a].push_back({b, w});
        graph[b].push_back({a, w});
    }
    int p, q;
    cin >> p >> q;

    // Roads go both ways, so the distance from 1 to p is the distance from p to 1.
    vector<int> fromP = dijkstra(graph, p);
    vector<int> fromQ = dijkstra(graph, q);
    int pFirst = fromP[1] + fromP[q] + fromQ[n];
    int qFirst = fromQ[1] + fromQ[p] + fromP[n];
    int best = min(pFirst, qFirst);
    cout << (best >= INF ? -1 : best) << '\n';
    return 0;
}
