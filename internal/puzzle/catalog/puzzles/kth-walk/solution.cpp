// Dijkstra's algorithm that takes each square from the heap up to k times, instead of once.
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

struct Street {
    int to;
    int length;
};

// The length of a walk, and the square where it ends.
using Entry = pair<int, int>;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    size_t k;
    cin >> n >> m >> k;
    vector<vector<Street>> streets(n + 1);
    for (int i = 0; i < m; i++) {
        int from, to, length;
        cin >> from >> to >> length;
        streets[from].push_back({to, length});
    }

    vector<vector<int>> lengths(n + 1);
    // Each square's k best candidates so far, with the longest on top, ready to be replaced.
    vector<priority_queue<int>> best(n + 1);
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    best[1].push(0);
    heap.push({0, 1});
    while (!heap.empty()) {
        auto [walked, square] = heap.top();
        heap.pop();
        // A longer walk to this square cannot begin one of the k shortest to anywhere.
        if (lengths[square].size() == k) {
            continue;
        }
        lengths[square].push_back(walked);
        for (const Street& street : streets[square]) {
            int total = walked + street.length;
            priority_queue<int>& kept = best[street.to];
            if (kept.size() == k) {
                if (total >= kept.top()) {
                    continue;
                }
                kept.pop();
            }
            kept.push(total);
            heap.push({total, street.to});
        }
    }

    for (int square = 1; square <= n; square++) {
        cout << (lengths[square].size() == k ? lengths[square].back() : -1) << '\n';
    }
}
