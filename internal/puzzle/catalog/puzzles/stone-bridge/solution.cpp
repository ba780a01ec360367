// BFS over the stones of the bridge, with eight moves from each.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int LAST_STONE = 100000;
const int UNSEEN = -1;

int main() {
    int a, b, s, t;
    cin >> a >> b >> s >> t;

    vector<int> dist(LAST_STONE + 1, UNSEEN);
    queue<int> pending;
    dist[s] = 0;
    pending.push(s);
    while (!pending.empty()) {
        int x = pending.front();
        pending.pop();
        if (x == t) {
            break;
        }
        for (int next : {x - 1, x + 1, x - a, x + a, x - b, x + b, x * a, x * b}) {
            // Check the range before using next as an index.
            if (next >= 0 && next <= LAST_STONE && dist[next] == UNSEEN) {
                dist[next] = dist[x] + 1;
                pending.push(next);
            }
        }
    }
    cout << dist[t] << '\n';
    return 0;
}
