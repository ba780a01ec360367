// BFS on states (cell, walls broken), entering a cell again only with fewer walls broken than before.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

struct State {
    int r;
    int c;
    int broken;  // Walls broken before entering this cell.
};

int fewestCells(const vector<string>& g, int k) {
    int n = g.size();
    int m = g[0].size();
    // These starting values turn away any route that has no dynamite left for a wall.
    vector<vector<int>> fewest(n, vector<int>(m));
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            fewest[r][c] = g[r][c] == '1' ? k : k + 1;
        }
    }

    fewest[0][0] = 0;
    vector<State> current = {{0, 0, 0}};
    for (int cells = 1; !current.empty(); cells++) {
        vector<State> next;
        for (auto [r, c, broken] : current) {
            if (r == n - 1 && c == m - 1) {
                return cells;
            }
            if (g[r][c] == '1') {
                broken++;
            }
            for (int dir = 0; dir < 4; dir++) {
                int nr = r + DR[dir];
                int nc = c + DC[dir];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) {
                    continue;
                }
                // This arrival is no sooner than the earlier ones, so it must save dynamite to be of use.
                if (broken < fewest[nr][nc]) {
                    fewest[nr][nc] = broken;
                    next.push_back({nr, nc, broken});
                }
            }
        }
        current.swap(next);
    }
    return -1;
}

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    vector<string> g(n);
    for (string& row : g) {
        cin >> row;
    }
    cout << fewestCells(g, k) << '\n';
    return 0;
}
