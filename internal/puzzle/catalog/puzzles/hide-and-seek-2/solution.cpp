// BFS that also counts: the quickest ways to a position are the sum of those one second before it.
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
    vector<long long> ways(limit + 1, 0);
    queue<int> pending;
    dist[s] = 0;
    ways[s] = 1;
    pending.push(s);
    while (!pending.empty()) {
        int x = pending.front();
        pending.pop();
        if (x == t) {
            break;  // Every position one second earlier has been handled, so the count is complete.
        }
        // From 1, both walking and teleporting lead to 2, and this loop rightly counts both.
        for (int y : {x - 1, x + 1, 2 * x}) {
            if (y < 0 || y > limit) {
                continue;
            }
            if (dist[y] == UNSEEN) {
                dist[y] = dist[x] + 1;
                pending.push(y);
            }
            if (dist[y] == dist[x] + 1) {
                ways[y] += ways[x];
            }
        }
    }
    cout << dist[t] << '\n';
    cout << ways[t] << '\n';
    return 0;
}
