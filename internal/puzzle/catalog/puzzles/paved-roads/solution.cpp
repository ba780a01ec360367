// Dijkstra's algorithm one layer at a time: each layer allows one more paved road.
#include <algorithm>
#include <functional>
#include <iostream>
#include <limits>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

// A time can be nearly 10^10, which does not fit in an int.
const long long INF = numeric_limits<long long>::max();

struct Road {
    int to;
    int minutes;
};

using Graph = vector<vector<Road>>;
using Entry = pair<long long, int>;  // The time comes first, so the heap sorts by it.

// Lowers the times in best by driving on unpaved roads from the given towns.
void drive(const Graph& graph, const vector<int>& starts, vector<long long>& best) {
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    for (int town : starts) {
        heap.push({best[town], town});
    }
    while (!heap.empty()) {
        auto [time, town] = heap.top();
        heap.pop();
        if (time > best[town]) {
            continue;
        }
        for (const Road& road : graph[town]) {
            long long candidate = time + road.minutes;
            if (candidate < best[road.to]) {
                best[road.to] = candidate;
                heap.push({candidate, road.to});
            }
        }
    }
}

int main() {
    ios::sync_with_stdio(false);

    int n, m, most;
    cin >> n >> m >> most;
    Graph graph(n + 1);
    for (int i = 0; i < m; i++) {
        int u, v, w;
        cin >> u >> v >> w;
        graph[u].push_back({v, w});
        graph[v].push_back({u, w});
    }

    vector<long long> best(n + 1, INF);
    best[1] = 0;
    drive(graph, {1}, best);

    for (int paved = 1; paved <= most; paved++) {
        // Read only the old times, so that this layer crosses just one road for free.
        const vector<long long> before = best;
        vector<int> improved;
        for (int town = 1; town <= n; town++) {
            for (const Road& road : graph[town]) {
                best[town] = min(best[town], before[road.to]);
            }
            if (best[town] < before[town]) {
                improved.push_back(town);
            }
        }
        drive(graph, improved, best);
    }
    cout << best[n] << '\n';
    return 0;
}
