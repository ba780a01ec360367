// BFS without the sword; from the sword's cell, the rest of the way is the Manhattan distance.
#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

const int INF = 1000000000;
const int WALL = 1;
const int SWORD = 2;
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

int main() {
    int n, m, t;
    cin >> n >> m >> t;
    vector<vector<int>> g(n, vector<int>(m));
    for (vector<int>& row : g) {
        for (int& cell : row) {
            cin >> cell;
        }
    }

    vector<vector<int>> dist(n, vector<int>(m, INF));
    queue<pair<int, int>> pending;
    dist[0][0] = 0;
    pending.push({0, 0});
    int withSword = INF;
    while (!pending.empty()) {
        auto [r, c] = pending.front();
        pending.pop();
        if (g[r][c] == SWORD) {
            // Nothing blocks the way now, so go straight down and straight right.
            withSword = dist[r][c] + (n - 1 - r) + (m - 1 - c);
        }
        for (int dir = 0; dir < 4; dir++) {
            int nr = r + DR[dir];
            int nc = c + DC[dir];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) {
                continue;
            }
            if (g[nr][nc] != WALL && dist[nr][nc] == INF) {
                dist[nr][nc] = dist[r][c] + 1;
                pending.push({nr, nc});
            }
        }
    }

    int best = min(dist[n - 1][m - 1], withSword);
    if (best <= t) {
        cout << best << '\n';
    } else {
        cout << "Fail\n";
    }
    return 0;
}
