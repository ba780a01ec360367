// Dijkstra's algorithm that notes the city before each city, then follows the notes back from t.
#include <algorithm>
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

const int INF = 1000000000;
const int NONE = 0;  // Cities are numbered from 1.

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
    vector<int> previous(n + 1, NONE);
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    best[s] = 0;
    heap.push({0, s});
    while (!heap.empty()) {
        auto [d, u] = heap.top();
        heap.pop();
        if (d > best[u]) {
            continue;
        }
        for (const Bus& bus : graph[u]) {
            int candidate = d + bus.fare;
            // Only a strictly cheaper route counts, or free buses could tie the notes into a loop.
            if (candidate < best[bus.to]) {
                best[bus.to] = candidate;
                previous[bus.to] = u;
                heap.push({candidate, bus.to});
            }
        }
    }

    vector<int> route;
    for (int city = t; city != NONE; city = previous[city]) {
        route.push_back(city);
    }
    reverse(route.begin(), route.end());

    cout << best[t] << '\n';
    cout << route.size() << '\n';
    for (int city : route) {
        cout << city << (city == t ? '\n' : ' ');
    }
    return 0;
}
