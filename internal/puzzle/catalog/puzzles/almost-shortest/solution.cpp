// Dijkstra's algorithm three times: from s, backwards from t, and from s again on the streets left open.
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

// Small enough that two of these and a street still fit in an int.
const int UNREACHED = 1000000000;

struct Street {
    int to;
    int minutes;
};

using City = vector<vector<Street>>;
// The minutes so far, and the junction.
using Entry = pair<int, int>;

vector<int> timesFrom(const City& city, int start) {
    vector<int> least(city.size(), UNREACHED);
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    least[start] = 0;
    heap.push({0, start});
    while (!heap.empty()) {
        auto [minutes, junction] = heap.top();
        heap.pop();
        if (minutes > least[junction]) {
            continue;
        }
        for (const Street& street : city[junction]) {
            int total = minutes + street.minutes;
            if (total < least[street.to]) {
                least[street.to] = total;
                heap.push({total, street.to});
            }
        }
    }
    return least;
}

int almostShortest(const City& city, const City& reversed, int s, int t) {
    vector<int> fromStart = timesFrom(city, s);
    vector<int> toGoal = timesFrom(reversed, t);
    City open(city.size());
    for (size_t from = 0; from < city.size(); from++) {
        for (const Street& street : city[from]) {
            // A street is closed exactly when the best route through it is a quickest route.
            int through = fromStart[from] + street.minutes + toGoal[street.to];
            if (through != fromStart[t]) {
                open[from].push_back(street);
            }
        }
    }
    int minutes = timesFrom(open, s)[t];
    return minutes == UNREACHED ? -1 : minutes;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    while (cin >> n >> m && n != 0) {
        int s, t;
        cin >> s >> t;
        City city(n);
        City reversed(n);
        for (int i = 0; i < m; i++) {
            int from, to, minutes;
            cin >> from >> to >> minutes;
            city[from].push_back({to, minutes});
            reversed[to].push_back({from, minutes});
        }
        cout << almostShortest(city, reversed, s, t) << '\n';
    }
}
