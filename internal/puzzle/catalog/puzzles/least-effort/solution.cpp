// Dijkstra's algorithm, where a route costs its greatest step instead of the sum of its steps.
#include <algorithm>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <limits>
#include <queue>
#include <tuple>
#include <utility>
#include <vector>
using namespace std;

const pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// The ladder needed so far, the row and the column.
using Entry = tuple<int, int, int>;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> height(n, vector<int>(m));
    for (vector<int>& line : height) {
        for (int& cell : line) {
            cin >> cell;
        }
    }

    vector<vector<int>> shortest(n, vector<int>(m, numeric_limits<int>::max()));
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    shortest[0][0] = 0;
    heap.push({0, 0, 0});
    while (!heap.empty()) {
        auto [ladder, row, col] = heap.top();
        heap.pop();
        if (ladder > shortest[row][col]) {
            continue;
        }
        for (auto [down, across] : STEPS) {
            int r = row + down;
            int c = col + across;
            if (r < 0 || r >= n || c < 0 || c >= m) {
                continue;
            }
            // Going on never shortens the ladder, which is all that the algorithm needs.
            int needed = max(ladder, abs(height[r][c] - height[row][col]));
            if (needed < shortest[r][c]) {
                shortest[r][c] = needed;
                heap.push({needed, r, c});
            }
        }
    }
    cout << shortest[n - 1][m - 1] << '\n';
}
