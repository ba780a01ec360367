// Dijkstra's algorithm on the reversed roads, starting from all the interview sites at once.
#include <functional>
#include <iostream>
#include <limits>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

// A distance can be nearly 10^10, which does not fit in an int.
const long long INF = numeric_limits<long long>::max();

struct Edge {
    int to;
    int weight;
};

using Entry = pair<long long, int>;  // The distance comes first, so the heap sorts by it.

int main() {
    // The input is large, so turn off the slow link with C's stdio.
    ios::sync_with_stdio(false);

    int n, m, k;
    cin >> n >> m >> k;
    vector<vector<Edge>> reversed(n + 1);
    for (int i = 0; i < m; i++) {
        int u, v, w;
        cin >> u >> v >> w;
        reversed[v].push_back({u, w});
    }

    vector<long long> dist(n + 1, INF);
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    for (int i = 0; i < k; i++) {
        int site;
        cin >> site;
        dist[site] = 0;
        heap.push({0, site});
    }
    while (!heap.empty()) {
        auto [d, u] = heap.top();
        heap.pop();
        if (d > dist[u]) {
            continue;
        }
        for (const Edge& edge : reversed[u]) {
            long long candidate = d + edge.weight;
            if (candidate < dist[edge.to]) {
                dist[edge.to] = candidate;
                heap.push({candidate, edge.to});
            }
        }
    }

    int farthest = 1;
    for (int city = 2; city <= n; city++) {
        if (dist[city] > dist[farthest]) {  // On a tie, the smaller number stays.
            farthest = city;
        }
    }
    cout << farthest << '\n';
    cout << dist[farthest] << '\n';
    return 0;
}
