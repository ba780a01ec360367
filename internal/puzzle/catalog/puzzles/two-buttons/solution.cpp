// BFS over the numbers from 1 to 2 * t.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int UNSEEN = -1;

int fewestPresses(int s, int t) {
    if (s >= t) {
        return s - t;  // Only the blue button makes the number smaller.
    }

    // For the same reason, red is pressed only below t, so the number stays under 2 * t.
    int limit = 2 * t;
    vector<int> dist(limit + 1, UNSEEN);
    queue<int> pending;
    dist[s] = 0;
    pending.push(s);
    while (!pending.empty()) {
        int x = pending.front();
        pending.pop();
        for (int next : {2 * x, x - 1}) {
            if (next >= 1 && next <= limit && dist[next] == UNSEEN) {
                dist[next] = dist[x] + 1;
                pending.push(next);
            }
        }
    }
    return dist[t];
}

int main() {
    int s, t;
    cin >> s >> t;
    cout << fewestPresses(s, t) << '\n';
    return 0;
}
