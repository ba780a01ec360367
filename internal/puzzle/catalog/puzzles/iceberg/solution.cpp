// Simulate day by day on a list of the ice cells; a flood fill says whether they are still one piece.
#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

using Cell = pair<int, int>;
using Grid = vector<vector<int>>;

// The edge of the lake is water, so a step from the ice never leaves the grid.
const Cell STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Melts the ice for one day, and returns the cells that are left.
vector<Cell> melt(Grid& thickness, const vector<Cell>& ice) {
    // All the losses are counted first, since the cells melt at the same time.
    vector<int> loss(ice.size(), 0);
    for (size_t i = 0; i < ice.size(); i++) {
        auto [row, col] = ice[i];
        for (auto [down, across] : STEPS) {
            if (thickness[row + down][col + across] == 0) {
                loss[i]++;
            }
        }
    }
    vector<Cell> left;
    for (size_t i = 0; i < ice.size(); i++) {
        auto [row, col] = ice[i];
        thickness[row][col] = max(0, thickness[row][col] - loss[i]);
        if (thickness[row][col] > 0) {
            left.push_back(ice[i]);
        }
    }
    return left;
}

size_t sizeOfPiece(const Grid& thickness, Cell start) {
    vector<vector<bool>> seen(thickness.size(), vector<bool>(thickness[0].size(), false));
    queue<Cell> waiting;
    seen[start.first][start.second] = true;
    waiting.push(start);
    size_t size = 0;
    while (!waiting.empty()) {
        auto [row, col] = waiting.front();
        waiting.pop();
        size++;
        for (auto [down, across] : STEPS) {
            int r = row + down;
            int c = col + across;
            if (thickness[r][c] > 0 && !seen[r][c]) {
                seen[r][c] = true;
                waiting.push({r, c});
            }
        }
    }
    return size;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    Grid thickness(n, vector<int>(m));
    vector<Cell> ice;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < m; col++) {
            cin >> thickness[row][col];
            if (thickness[row][col] > 0) {
                ice.push_back({row, col});
            }
        }
    }

    int days = 0;
    while (!ice.empty() && sizeOfPiece(thickness, ice[0]) == ice.size()) {
        ice = melt(thickness, ice);
        days++;
    }
    cout << (ice.empty() ? 0 : days) << '\n';
}
