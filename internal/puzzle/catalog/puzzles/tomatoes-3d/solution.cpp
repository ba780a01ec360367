// BFS from all the ripe tomatoes at once, one day at a time, in six directions.
#include <iostream>
#include <vector>
using namespace std;

const int EMPTY = -1;
const int UNRIPE = 0;
const int RIPE = 1;

int main() {
    // The input is large, so turn off the slow link with C's stdio.
    ios::sync_with_stdio(false);

    int m, n, h;
    cin >> m >> n >> h;  // Columns, rows and boxes, in that order.

    // The stack lies in one array, wrapped in empty cells on all six sides, so a move is one addition.
    int width = m + 2;
    int area = (n + 2) * width;
    vector<int> box((h + 2) * area, EMPTY);
    vector<int> today;
    int unripe = 0;
    for (int z = 1; z <= h; z++) {
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= m; c++) {
                int cell = z * area + r * width + c;
                cin >> box[cell];
                if (box[cell] == RIPE) {
                    today.push_back(cell);
                } else if (box[cell] == UNRIPE) {
                    unripe++;
                }
            }
        }
    }

    int days = 0;
    while (unripe > 0 && !today.empty()) {
        vector<int> tomorrow;
        for (int cell : today) {
            for (int step : {-1, 1, -width, width, -area, area}) {
                int next = cell + step;
                if (box[next] == UNRIPE) {
                    box[next] = RIPE;  // Marked at once, so that it is counted only once.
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
