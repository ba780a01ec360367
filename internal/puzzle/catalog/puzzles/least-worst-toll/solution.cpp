// Binary search on the dearest toll allowed; Dijkstra's algorithm says whether the budget is then enough.
#include <algorithm>
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

struct Road {
    int to;
    int toll;
};

// The tolls paid so far, and the city.
using Entry = pair<long long, int>;

bool canAfford(const vector<vector<Road>>& roads, int s, int t, long long budget, int cap) {
    // Starting just above the budget keeps every dearer route out of the heap.
    vector<long long> cheapest(roads.size(), budget + 1);
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    cheapest[s] = 0;
    heap.push({0, s});
    while (!heap.empty()) {
        auto [paid, city] = heap.top();
        heap.pop();
        if (paid > cheapest[city]) {
            continue;
        }
        for (const Road& road : roads[city]) {
            long long total = paid + road.toll;
            if (road.toll <= cap && total < cheapest[road.to]) {
                // Any route within the budget will do; it need not be the cheapest.
                if (road.to == t) {
                    return true;
                }
                cheapest[road.to] = total;
                heap.push({total, road.to});
            }
        }
    }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, s, t;
    long long budget;
    cin >> n >> m >> s >> t >> budget;
    vector<vector<Road>> roads(n + 1);
    vector<int> tolls;
    for (int i = 0; i < m; i++) {
        int a, b, toll;
        cin >> a >> b >> toll;
        roads[a].push_back({b, toll});
        roads[b].push_back({a, toll});
        tolls.push_back(toll);
    }

    // The answer is one of the tolls. Find the first that works; place m stands for none.
    sort(tolls.begin(), tolls.end());
    int low = 0;
    int high = m;
    while (low < high) {
        int middle = (low + high) / 2;
        if (canAfford(roads, s, t, budget, tolls[middle])) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    cout << (low == m ? -1 : tolls[low]) << '\n';
}
