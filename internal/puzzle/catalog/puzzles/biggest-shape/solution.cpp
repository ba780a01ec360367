// Label and measure the shapes once by flood fill; then each gap adds up the different shapes beside it.
#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

using Grid = vector<vector<int>>;

const pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Gives a whole shape the label, and returns its size.
int labelShape(const Grid& tile, Grid& shape, int startRow, int startCol, int label) {
    queue<pair<int, int>> waiting;
    shape[startRow][startCol] = label;
    waiting.push({startRow, startCol});
    int size = 0;
    while (!waiting.empty()) {
        auto [row, col] = waiting.front();
        waiting.pop();
        size++;
        for (auto [down, across] : STEPS) {
            int r = row + down;
            int c = col + across;
            if (tile[r][c] == 1 && shape[r][c] == 0) {
                shape[r][c] = label;
                waiting.push({r, c});
            }
        }
    }
    return size;
}

int sizeIfFilled(const Grid& shape, const vector<int>& sizes, int row, int col) {
    // One shape may touch the gap on several sides, but counts only once.
    vector<int> joined;
    int size = 1;
    for (auto [down, across] : STEPS) {
        int label = shape[row + down][col + across];
        if (find(joined.begin(), joined.end(), label) == joined.end()) {
            joined.push_back(label);
            size += sizes[label];
        }
    }
    return size;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    // A frame without tiles saves checking the bounds.
    Grid tile(n + 2, vector<int>(m + 2, 0));
    for (int row = 1; row <= n; row++) {
        for (int col = 1; col <= m; col++) {
            cin >> tile[row][col];
        }
    }

    // The gaps and the frame count as shape 0, of size 0, so they need no special case.
    Grid shape(n + 2, vector<int>(m + 2, 0));
    vector<int> sizes = {0};
    for (int row = 1; row <= n; row++) {
        for (int col = 1; col <= m; col++) {
            if (tile[row][col] == 1 && shape[row][col] == 0) {
                int label = sizes.size();
                sizes.push_back(labelShape(tile, shape, row, col, label));
            }
        }
    }

    int biggest = 0;
    for (int row = 1; row <= n; row++) {
        for (int col = 1; col <= m; col++) {
            if (tile[row][col] == 0) {
                biggest = max(biggest, sizeIfFilled(shape, sizes, row, col));
            }
        }
    }
    cout << biggest << '\n';
}
