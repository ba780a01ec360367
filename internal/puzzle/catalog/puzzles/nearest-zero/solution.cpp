// Breadth-first search from all the drains at once: the nearest one reaches a cell first.
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

const pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> sweeps(n, vector<int>(m, -1));
    queue<pair<int, int>> waiting;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < m; col++) {
            int cell;
            cin >> cell;
            if (cell == 0) {
                sweeps[row][col] = 0;
                waiting.push({row, col});
            }
        }
    }

    while (!waiting.empty()) {
        auto [row, col] = waiting.front();
        waiting.pop();
        for (auto [down, across] : STEPS) {
            int r = row + down;
            int c = col + across;
            bool inside = r >= 0 && r < n && c >= 0 && c < m;
            if (inside && sweeps[r][c] == -1) {
                sweeps[r][c] = sweeps[row][col] + 1;
                waiting.push({r, c});
            }
        }
    }

    for (int row = 0; row < n; row++) {
        for (int col = 0; col < m; col++) {
            cout << sweeps[row][col] << (col == m - 1 ? '\n' : ' ');
        }
    }
}
