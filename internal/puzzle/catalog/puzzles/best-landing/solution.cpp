// Dijkstra's algorithm from every village, adding up the parcels of those settled within the radius.
#include <algorithm>
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

struct Trail {
    int to;
    int length;
};

// The distance so far, and the village.
using Entry = pair<int, int>;

int parcelsAround(const vector<vector<Trail>>& trails, const vector<int>& parcels, int landing, int radius) {
    // Starting just beyond the radius keeps every farther village out of the heap.
    vector<int> shortest(trails.size(), radius + 1);
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    shortest[landing] = 0;
    heap.push({0, landing});
    int collected = 0;
    while (!heap.empty()) {
        auto [walked, village] = heap.top();
        heap.pop();
        // Skipping the outdated entries means that each village is counted once.
        if (walked > shortest[village]) {
            continue;
        }
        collected += parcels[village];
        for (const Trail& trail : trails[village]) {
            int total = walked + trail.length;
            if (total < shortest[trail.to]) {
                shortest[trail.to] = total;
                heap.push({total, trail.to});
            }
        }
    }
    return collected;
}

int main() {
    int n, radius, m;
    cin >> n >> radius >> m;
    vector<int> parcels(n + 1);
    for (int village = 1; village <= n; village++) {
        cin >> parcels[village];
    }
    vector<vector<Trail>> trails(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b, length;
        cin >> a >> b >> length;
        trails[a].push_back({b, length});
        trails[b].push_back({a, length});
    }

    int most = 0;
    for (int landing = 1; landing <= n; landing++) {
        most = max(most, parcelsAround(trails, parcels, landing, radius));
    }
    cout << most << '\n';
}
