// Dijkstra's algorithm with a heap, from s until t is settled.
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

const int INF = 1000000000;  // A cheapest route takes at most 999 buses, so it costs under 10^8.

struct Bus {
    int to;
    int fare;
};

using Entry = pair<int, int>;  // The total fare comes first, so the heap sorts by it.

int main() {
    // The input is large, so turn off the slow link with C's stdio.
    ios::sync_with_stdio(false);

    int n, m;
    cin >> n >> m;
    vector<vector<Bus>> graph(n + 1);
    for (int i = 0; i < m; i++) {
        int u, v, w;
        cin >> u >> v >> w;
        graph[u].push_back({v, w});
    }
    int s, t;
    cin >> s >> t;

    vector<int> best(n + 1, INF);
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    best[s] = 0;
    heap.push({0, s});
    while (!heap.empty()) {
        auto [d, u] = heap.top();
        heap.pop();
        if (d > best[u]) {
            continue;  // A cheaper route was found after this entry was pushed.
        }
        if (u == t) {
            break;  // A fare is final when it leaves the heap, not when it enters.
        }
        for (const Bus& bus : graph[u]) {
            int candidate = d + bus.fare;
            if (candidate < best[bus.to]) {
                best[bus.to] = candidate;
                heap.push({candidate, bus.to});
            }
        }
    }
    cout << best[t] << '\n';
    return 0;
}
