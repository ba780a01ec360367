// One BFS from the target: steps can be walked both ways, so distances from it are distances to it.
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

const int GROUND = 1;
const int TARGET = 2;
const int UNSEEN = -1;
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

int main() {
    // The input and the output are large, so turn off the slow link with C's stdio.
    ios::sync_with_stdio(false);

    int n, m;
    cin >> n >> m;
    // Walls start at 0 and ground at -1, which is just what to print wherever the search does not go.
    vector<vector<int>> dist(n, vector<int>(m, 0));
    queue<pair<int, int>> pending;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            int cell;
            cin >> cell;
            if (cell == GROUND) {
                dist[r][c] = UNSEEN;
            } else if (cell == TARGET) {
                pending.push({r, c});
            }
        }
    }

    while (!pending.empty()) {
        auto [r, c] = pending.front();
        pending.pop();
        for (int dir = 0; dir < 4; dir++) {
            int nr = r + DR[dir];
            int nc = c + DC[dir];
            if (nr >= 0 && nr < n && nc >= 0 && nc < m && dist[nr][nc] == UNSEEN) {
                dist[nr][nc] = dist[r][c] + 1;
                pending.push({nr, nc});
            }
        }
    }

    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            cout << dist[r][c] << (c == m - 1 ? '\n' : ' ');
        }
    }
    return 0;
}
