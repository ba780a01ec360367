// For every level of the water, count the dry pieces by breadth-first flood fill.
#include <algorithm>
#include <iostream>
#include <queue>
#include <set>
#include <utility>
#include <vector>
using namespace std;

const pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Lowers a whole dry piece to height 0, which is under water at every level.
void sinkPiece(vector<vector<int>>& height, int level, int startRow, int startCol) {
    int n = height.size();
    queue<pair<int, int>> waiting;
    height[startRow][startCol] = 0;
    waiting.push({startRow, startCol});
    while (!waiting.empty()) {
        auto [row, col] = waiting.front();
        waiting.pop();
        for (auto [down, across] : STEPS) {
            int r = row + down;
            int c = col + across;
            bool inside = r >= 0 && r < n && c >= 0 && c < n;
            if (inside && height[r][c] > level) {
                height[r][c] = 0;
                waiting.push({r, c});
            }
        }
    }
}

// Works on a copy, so that every level starts from the true heights.
int countPieces(vector<vector<int>> height, int level) {
    int n = height.size();
    int pieces = 0;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
            if (height[row][col] > level) {
                sinkPiece(height, level, row, col);
                pieces++;
            }
        }
    }
    return pieces;
}

int main() {
    int n;
    cin >> n;
    vector<vector<int>> height(n, vector<int>(n));
    // The dry land changes only when the water reaches the height of some cell.
    set<int> levels = {0};
    for (vector<int>& line : height) {
        for (int& cell : line) {
            cin >> cell;
            levels.insert(cell);
        }
    }

    int most = 0;
    for (int level : levels) {
        most = max(most, countPieces(height, level));
    }
    cout << most << '\n';
}
