// BFS on states (cell, walls broken): one copy of the maze with the hammer, and one without it.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int UNSEEN = 0;  // The start counts as one cell, so no real distance is 0.
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

struct State {
    int r;
    int c;
    int broken;
};

int fewestCells(const vector<string>& g) {
    int n = g.size();
    int m = g[0].size();
    vector<vector<vector<int>>> dist(2, vector<vector<int>>(n, vector<int>(m, UNSEEN)));
    queue<State> pending;
    dist[0][0][0] = 1;
    pending.push({0, 0, 0});
    while (!pending.empty()) {
        auto [r, c, broken] = pending.front();
        pending.pop();
        if (r == n - 1 && c == m - 1) {
            return dist[broken][r][c];
        }
        for (int dir = 0; dir < 4; dir++) {
            int nr = r + DR[dir];
            int nc = c + DC[dir];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) {
                continue;
            }
            int nextBroken = broken + (g[nr][nc] == '1' ? 1 : 0);
            // A later arrival that still has the hammer is a different state, and is kept.
            if (nextBroken <= 1 && dist[nextBroken][nr][nc] == UNSEEN) {
                dist[nextBroken][nr][nc] = dist[broken][r][c] + 1;
                pending.push({nr, nc, nextBroken});
            }
        }
    }
    return -1;
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> g(n);
    for (string& row : g) {
        cin >> row;
    }
    cout << fewestCells(g) << '\n';
    return 0;
}
