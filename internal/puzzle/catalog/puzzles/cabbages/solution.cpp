// Flood fill on a set of positions: take out any cabbage, and then everything joined to it.
#include <iostream>
#include <set>
#include <stack>
#include <utility>
using namespace std;

const int DX[4] = {-1, 1, 0, 0};
const int DY[4] = {0, 0, -1, 1};

using Cell = pair<int, int>;

void removePatch(set<Cell>& remaining, Cell start) {
    stack<Cell> pending;  // No distance is asked for, so any order will do.
    remaining.erase(start);
    pending.push(start);
    while (!pending.empty()) {
        auto [x, y] = pending.top();
        pending.pop();
        for (int dir = 0; dir < 4; dir++) {
            // A position outside the field is never in the set, so no bounds check is needed.
            Cell next = {x + DX[dir], y + DY[dir]};
            if (remaining.count(next) > 0) {
                remaining.erase(next);
                pending.push(next);
            }
        }
    }
}

int main() {
    int cases;
    cin >> cases;
    for (int i = 0; i < cases; i++) {
        int m, n, k;
        cin >> m >> n >> k;
        set<Cell> remaining;
        for (int j = 0; j < k; j++) {
            int x, y;
            cin >> x >> y;
            remaining.insert({x, y});
        }

        int patches = 0;
        while (!remaining.empty()) {
            removePatch(remaining, *remaining.begin());
            patches++;
        }
        cout << patches << '\n';
    }
    return 0;
}
