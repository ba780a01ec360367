// Flood fill the outside air with a stack, and count each time that it runs into wax.
#include <iostream>
#include <stack>
#include <utility>
#include <vector>
using namespace std;

// Odd rows lie half a cell to the right, so the neighbours above and below depend on the row.
const pair<int, int> STEPS[2][6] = {
    {{0, -1}, {0, 1}, {-1, -1}, {-1, 0}, {1, -1}, {1, 0}},  // from an even row
    {{0, -1}, {0, 1}, {-1, 0}, {-1, 1}, {1, 0}, {1, 1}},    // from an odd row
};

int main() {
    int m, n;
    cin >> m >> n;
    // A frame of empty cells joins all the outside air into one region.
    vector<vector<int>> wax(n + 2, vector<int>(m + 2, 0));
    for (int row = 1; row <= n; row++) {
        for (int col = 1; col <= m; col++) {
            cin >> wax[row][col];
        }
    }

    vector<vector<bool>> seen(n + 2, vector<bool>(m + 2, false));
    stack<pair<int, int>> waiting;
    seen[0][0] = true;
    waiting.push({0, 0});
    int sides = 0;
    while (!waiting.empty()) {
        auto [row, col] = waiting.top();
        waiting.pop();
        for (auto [down, across] : STEPS[row % 2]) {
            int r = row + down;
            int c = col + across;
            if (r < 0 || r > n + 1 || c < 0 || c > m + 1) {
                continue;
            }
            if (wax[r][c] == 1) {
                sides++;
            } else if (!seen[r][c]) {
                seen[r][c] = true;
                waiting.push({r, c});
            }
        }
    }
    cout << sides << '\n';
}
