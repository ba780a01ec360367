// Dijkstra's algorithm from gate 1, with the cows on a footpath as its cost.
#include <functional>
#include <iostream>
#include <limits>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

struct Footpath {
    int to;
    int cows;
};

// The cows passed so far, and the gate.
using Entry = pair<int, int>;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<Footpath>> paths(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b, cows;
        cin >> a >> b >> cows;
        paths[a].push_back({b, cows});
        paths[b].push_back({a, cows});
    }

    vector<int> fewest(n + 1, numeric_limits<int>::max());
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    fewest[1] = 0;
    heap.push({0, 1});
    while (!heap.empty()) {
        auto [passed, gate] = heap.top();
        heap.pop();
        if (gate == n) {
            break;
        }
        // A better way to this gate was found after this entry was made.
        if (passed > fewest[gate]) {
            continue;
        }
        for (const Footpath& path : paths[gate]) {
            int total = passed + path.cows;
            if (total < fewest[path.to]) {
                fewest[path.to] = total;
                heap.push({total, path.to});
            }
        }
    }
    cout << fewest[n] << '\n';
}
