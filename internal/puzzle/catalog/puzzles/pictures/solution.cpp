// Flood fill: each painted cell that is still there starts a new picture, which BFS measures and erases.
#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

const int BLANK = 0;
const int PAINTED = 1;
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

// Erases the picture that holds the given cell, and returns its area.
// A queue is safer than recursion here, which could go 250,000 calls deep.
int erasePicture(vector<vector<int>>& g, int startRow, int startCol) {
    int n = g.size();
    int m = g[0].size();
    queue<pair<int, int>> pending;
    g[startRow][startCol] = BLANK;
    pending.push({startRow, startCol});
    int area = 0;
    while (!pending.empty()) {
        auto [r, c] = pending.front();
        pending.pop();
        area++;
        for (int dir = 0; dir < 4; dir++) {
            int nr = r + DR[dir];
            int nc = c + DC[dir];
            if (nr >= 0 && nr < n && nc >= 0 && nc < m && g[nr][nc] == PAINTED) {
                g[nr][nc] = BLANK;  // Erased as it is queued, so that it is counted only once.
                pending.push({nr, nc});
            }
        }
    }
    return area;
}

int main() {
    ios::sync_with_stdio(false);

    int n, m;
    cin >> n >> m;
    vector<vector<int>> g(n, vector<int>(m));
    for (vector<int>& row : g) {
        for (int& cell : row) {
            cin >> cell;
        }
    }

    int pictures = 0;
    int largest = 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            if (g[r][c] == PAINTED) {
                int area = erasePicture(g, r, c);
                pictures++;
                largest = max(largest, area);
            }
        }
    }
    cout << pictures << '\n';
    cout << largest << '\n';
    return 0;
}
