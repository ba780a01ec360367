// Flood fill with a stack: measure each island, and keep the largest area.
#include <algorithm>
#include <iostream>
#include <stack>
#include <utility>
#include <vector>
using namespace std;

const pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Returns the island's area, and turns it into water so that it is not measured again.
int measureIsland(vector<vector<int>>& land, int startRow, int startCol) {
    int n = land.size();
    int m = land[0].size();
    stack<pair<int, int>> waiting;
    land[startRow][startCol] = 0;
    waiting.push({startRow, startCol});
    int area = 0;
    while (!waiting.empty()) {
        auto [row, col] = waiting.top();
        waiting.pop();
        area++;
        for (auto [down, across] : STEPS) {
            int r = row + down;
            int c = col + across;
            bool inside = r >= 0 && r < n && c >= 0 && c < m;
            if (inside && land[r][c] == 1) {
                land[r][c] = 0;
                waiting.push({r, c});
            }
        }
    }
    return area;
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> land(n, vector<int>(m));
    for (vector<int>& line : land) {
        for (int& cell : line) {
            cin >> cell;
        }
    }

    int largest = 0;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < m; col++) {
            if (land[row][col] == 1) {
                largest = max(largest, measureIsland(land, row, col));
            }
        }
    }
    cout << largest << '\n';
}
