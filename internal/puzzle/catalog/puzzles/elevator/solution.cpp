// BFS over the floors, with two moves from each.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int UNSEEN = -1;

int main() {
    int floors, s, t, u, d;
    cin >> floors >> s >> t >> u >> d;

    vector<int> presses(floors + 1, UNSEEN);
    queue<int> pending;
    presses[s] = 0;
    pending.push(s);
    while (!pending.empty()) {
        int x = pending.front();
        pending.pop();
        // A button of 0 leads to a floor that is already marked, so it needs no special case.
        for (int next : {x + u, x - d}) {
            if (next >= 1 && next <= floors && presses[next] == UNSEEN) {
                presses[next] = presses[x] + 1;
                pending.push(next);
            }
        }
    }

    if (presses[t] == UNSEEN) {
        cout << "use the stairs\n";
    } else {
        cout << presses[t] << '\n';
    }
    return 0;
}
