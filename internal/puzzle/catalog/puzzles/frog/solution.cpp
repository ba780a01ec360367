// BFS over the stones: from x, the frog reaches every stone with the same remainder modulo a[x].
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int UNSEEN = -1;  // Also the answer when t cannot be reached.

int main() {
    int n;
    cin >> n;
    vector<int> a(n + 1);
    for (int x = 1; x <= n; x++) {
        cin >> a[x];
    }
    int s, t;
    cin >> s >> t;

    vector<int> jumps(n + 1, UNSEEN);
    queue<int> pending;
    jumps[s] = 0;
    pending.push(s);
    while (!pending.empty() && jumps[t] == UNSEEN) {
        int x = pending.front();
        pending.pop();
        // Starting from the leftmost stone in range covers both directions in one loop.
        int leftmost = (x - 1) % a[x] + 1;
        for (int next = leftmost; next <= n; next += a[x]) {
            if (jumps[next] == UNSEEN) {
                jumps[next] = jumps[x] + 1;
                pending.push(next);
            }
        }
    }
    cout << jumps[t] << '\n';
    return 0;
}
