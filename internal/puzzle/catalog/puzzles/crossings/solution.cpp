// Dijkstra's algorithm on arrival times: a bridge costs the wait for its next turn, and one minute more.
// Waiting is allowed, so reaching a quay earlier is never worse.
#include <functional>
#include <iostream>
#include <limits>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

struct Bridge {
    int to;
    int turn;
};

// The time, which can approach n * m and so needs 64 bits, and the quay.
using Entry = pair<long long, int>;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<vector<Bridge>> bridges(n + 1);
    for (int turn = 0; turn < m; turn++) {
        int a, b;
        cin >> a >> b;
        bridges[a].push_back({b, turn});
        bridges[b].push_back({a, turn});
    }

    vector<long long> earliest(n + 1, numeric_limits<long long>::max());
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    earliest[1] = 0;
    heap.push({0, 1});
    while (!heap.empty()) {
        auto [now, quay] = heap.top();
        heap.pop();
        if (quay == n) {
            break;
        }
        if (now > earliest[quay]) {
            continue;
        }
        int currentTurn = now % m;
        for (const Bridge& bridge : bridges[quay]) {
            int wait = (bridge.turn - currentTurn + m) % m;
            long long arrival = now + wait + 1;
            if (arrival < earliest[bridge.to]) {
                earliest[bridge.to] = arrival;
                heap.push({arrival, bridge.to});
            }
        }
    }
    cout << earliest[n] << '\n';
}
