// BFS from all the ripe tomatoes at once, one day at a time.
#include <iostream>
#include <vector>
using namespace std;

const int EMPTY = -1;
const int UNRIPE = 0;
const int RIPE = 1;

int main() {
    // The input is large, so turn off the slow link with C's stdio.
    ios::sync_with_stdio(false);

    int m, n;
    cin >> m >> n;  // The number of columns comes first.

    // The rows lie end to end in one array, inside a border of empty cells that spares any bounds check.
    int width = m + 2;
    vector<int> g((n + 2) * width, EMPTY);
    vector<int> today;
    int unripe = 0;
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= m; c++) {
            int cell = r * width + c;
            cin >> g[cell];
            if (g[cell] == RIPE) {
                today.push_back(cell);
            } else if (g[cell] == UNRIPE) {
                unripe++;
            }
        }
    }

    // Only the tomatoes that have just ripened can have unripe neighbours left.
    int days = 0;
    while (unripe > 0 && !today.empty()) {
        vector<int> tomorrow;
        for (int cell : today) {
            for (int next : {cell - 1, cell + 1, cell - width, cell + width}) {
                if (g[next] == UNRIPE) {
                    g[next] = RIPE;
                    unripe--;
                    tomorrow.push_back(next);
                }
            }
        }
        today.swap(tomorrow);
        days++;
    }
    cout << (unripe == 0 ? days : -1) << '\n';
    return 0;
}
