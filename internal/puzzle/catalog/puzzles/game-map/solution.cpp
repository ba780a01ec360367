// BFS on a grid from the top left tile; if the queue runs dry before the goal, there is no route.
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

const int FLOOR = 1;
const int UNSEEN = -1;
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

int fewestTiles(const vector<vector<int>>& g) {
    int n = g.size();
    int m = g[0].size();
    vector<vector<int>> dist(n, vector<int>(m, UNSEEN));
    queue<pair<int, int>> pending;
    dist[0][0] = 1;  // The first tile counts too.
    pending.push({0, 0});
    while (!pending.empty()) {
        auto [r, c] = pending.front();
        pending.pop();
        if (r == n - 1 && c == m - 1) {
            return dist[r][c];
        }
        for (int dir = 0; dir < 4; dir++) {
            int nr = r + DR[dir];
            int nc = c + DC[dir];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) {
                continue;
            }
            if (g[nr][nc] == FLOOR && dist[nr][nc] == UNSEEN) {
                dist[nr][nc] = dist[r][c] + 1;
                pending.push({nr, nc});
            }
        }
    }
    return -1;
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> g(n, vector<int>(m));
    for (vector<int>& row : g) {
        for (int& tile : row) {
            cin >> tile;
        }
    }
    cout << fewestTiles(g) << '\n';
    return 0;
}
