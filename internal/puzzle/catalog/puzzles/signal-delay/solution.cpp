// Dijkstra's algorithm without a heap: scan the waiting stations for the one that hears the alarm next.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const int INF = 1000000000;
const int NONE = 0;  // Stations are numbered from 1.

struct Link {
    int to;
    int delay;
};

int main() {
    int n, m, s;
    cin >> n >> m >> s;
    vector<vector<Link>> graph(n + 1);
    for (int i = 0; i < m; i++) {
        int u, v, w;
        cin >> u >> v >> w;
        graph[u].push_back({v, w});
    }

    vector<int> arrival(n + 1, INF);
    vector<bool> waiting(n + 1, true);
    arrival[s] = 0;
    int now = 0;
    for (int heard = 0; heard < n; heard++) {
        int earliest = NONE;
        for (int station = 1; station <= n; station++) {
            if (waiting[station] && arrival[station] < arrival[earliest]) {
                earliest = station;
            }
        }
        if (earliest == NONE) {
            cout << -1 << '\n';  // No link leads to any station that is still waiting.
            return 0;
        }
        now = arrival[earliest];
        waiting[earliest] = false;
        for (const Link& link : graph[earliest]) {
            arrival[link.to] = min(arrival[link.to], now + link.delay);
        }
    }

    // The clock never goes back, so its last reading is the latest arrival.
    cout << now << '\n';
    return 0;
}
