// Bellman-Ford from all the clearings at once: an improvement in round n shows a negative cycle.
#include <iostream>
#include <vector>
using namespace std;

struct Edge {
    int from;
    int to;
    int minutes;
};

bool hasNegativeCycle(int n, const vector<Edge>& edges) {
    // Every clearing starts at time 0, so a cycle is found wherever it lies.
    vector<long long> earliest(n + 1, 0);
    for (int round = 1; round <= n; round++) {
        bool improved = false;
        for (const Edge& edge : edges) {
            long long arrival = earliest[edge.from] + edge.minutes;
            if (arrival < earliest[edge.to]) {
                earliest[edge.to] = arrival;
                improved = true;
            }
        }
        if (!improved) {
            return false;
        }
    }
    return true;
}

int main() {
    ios::sync_with_stdio(false);
    int cases;
    cin >> cases;
    for (int test = 0; test < cases; test++) {
        int n, paths, holes;
        cin >> n >> paths >> holes;
        vector<Edge> edges;
        for (int i = 0; i < paths; i++) {
            int a, b, minutes;
            cin >> a >> b >> minutes;
            edges.push_back({a, b, minutes});
            edges.push_back({b, a, minutes});
        }
        for (int i = 0; i < holes; i++) {
            int from, to, back;
            cin >> from >> to >> back;
            edges.push_back({from, to, -back});
        }
        cout << (hasNegativeCycle(n, edges) ? "YES" : "NO") << '\n';
    }
}
