// BFS over positions: they leave the queue in order of time, so the first visit is the quickest.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int UNSEEN = -1;

int main() {
    int s, t;
    cin >> s >> t;

    // Above both s and t the only way is to walk back, so one move past them is enough.
    int limit = 2 * max(s, t);
    vector<int> dist(limit + 1, UNSEEN);
    queue<int> pending;
    dist[s] = 0;
    pending.push(s);
    while (!pending.empty()) {
        int x = pending.front();
        pending.pop();
        if (x == t) {
            break;
        }
        for (int y : {x - 1, x + 1, 2 * x}) {
            if (y >= 0 && y <= limit && dist[y] == UNSEEN) {
                dist[y] = dist[x] + 1;  // Marked as it is queued, so it is queued only once.
                pending.push(y);
            }
        }
    }
    cout << dist[t] << '\n';
    return 0;
}
