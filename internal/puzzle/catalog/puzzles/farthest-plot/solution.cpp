// Dijkstra's algorithm from the three stations at once gives each plot's distance to the nearest.
#include <algorithm>
#include <functional>
#include <iostream>
#include <limits>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

struct Road {
    int to;
    int length;
};

// The distance so far, which is at most 10^9, and the plot.
using Entry = pair<int, int>;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> nearest(n + 1, numeric_limits<int>::max());
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    for (int i = 0; i < 3; i++) {
        int station;
        cin >> station;
        nearest[station] = 0;
        heap.push({0, station});
    }
    int m;
    cin >> m;
    vector<vector<Road>> roads(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b, length;
        cin >> a >> b >> length;
        roads[a].push_back({b, length});
        roads[b].push_back({a, length});
    }

    while (!heap.empty()) {
        auto [driven, plot] = heap.top();
        heap.pop();
        if (driven > nearest[plot]) {
            continue;
        }
        for (const Road& road : roads[plot]) {
            int total = driven + road.length;
            if (total < nearest[road.to]) {
                nearest[road.to] = total;
                heap.push({total, road.to});
            }
        }
    }
    // max_element finds the first of equal values, which is the lowest number.
    cout << max_element(nearest.begin() + 1, nearest.end()) - nearest.begin() << '\n';
}
