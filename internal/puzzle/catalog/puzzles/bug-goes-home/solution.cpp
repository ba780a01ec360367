// BFS on states (position, whether the last jump was backward).
#include <algorithm>
#include <iostream>
#include <queue>
#include <set>
#include <vector>
using namespace std;

const int UNSEEN = -1;
const int FORWARD = 0;
const int BACKWARD = 1;

struct State {
    int position;
    int last;
};

int fewestJumps(const set<int>& banned, int a, int b, int home) {
    // Past home and the last banned position, jumps can be reordered to stay within a + b of them.
    int limit = max(home, *banned.rbegin()) + a + b;
    vector<vector<int>> dist(limit + 1, vector<int>(2, UNSEEN));
    queue<State> pending;
    dist[0][FORWARD] = 0;
    pending.push({0, FORWARD});
    while (!pending.empty()) {
        auto [position, last] = pending.front();
        pending.pop();
        if (position == home) {
            return dist[position][last];
        }
        vector<State> choices = {{position + a, FORWARD}};
        if (last != BACKWARD) {
            choices.push_back({position - b, BACKWARD});
        }
        for (State next : choices) {
            if (next.position < 0 || next.position > limit || banned.count(next.position) > 0) {
                continue;
            }
            if (dist[next.position][next.last] == UNSEEN) {
                dist[next.position][next.last] = dist[position][last] + 1;
                pending.push(next);
            }
        }
    }
    return -1;
}

int main() {
    int n;
    cin >> n;
    set<int> banned;
    for (int i = 0; i < n; i++) {
        int position;
        cin >> position;
        banned.insert(position);
    }
    int a, b, home;
    cin >> a >> b >> home;
    cout << fewestJumps(banned, a, b, home) << '\n';
    return 0;
}
