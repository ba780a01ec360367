// BFS on a grid of three dimensions, with six moves from each cell.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int UNSEEN = -1;
const int DZ[6] = {-1, 1, 0, 0, 0, 0};
const int DR[6] = {0, 0, -1, 1, 0, 0};
const int DC[6] = {0, 0, 0, 0, -1, 1};

struct Cell {
    int z;
    int r;
    int c;
};

// The minutes from the start to the exit, or UNSEEN if there is no way.
int escapeTime(const vector<vector<string>>& g, Cell start) {
    int l = g.size();
    int n = g[0].size();
    int m = g[0][0].size();
    vector<vector<vector<int>>> dist(l, vector<vector<int>>(n, vector<int>(m, UNSEEN)));
    queue<Cell> pending;
    dist[start.z][start.r][start.c] = 0;
    pending.push(start);
    while (!pending.empty()) {
        auto [z, r, c] = pending.front();
        pending.pop();
        if (g[z][r][c] == 'E') {
            return dist[z][r][c];
        }
        for (int dir = 0; dir < 6; dir++) {
            int nz = z + DZ[dir];
            int nr = r + DR[dir];
            int nc = c + DC[dir];
            bool inside = nz >= 0 && nz < l && nr >= 0 && nr < n && nc >= 0 && nc < m;
            if (inside && g[nz][nr][nc] != '#' && dist[nz][nr][nc] == UNSEEN) {
                dist[nz][nr][nc] = dist[z][r][c] + 1;
                pending.push({nz, nr, nc});
            }
        }
    }
    return UNSEEN;
}

int main() {
    int l, n, m;
    while (cin >> l >> n >> m && l != 0) {
        vector<vector<string>> g(l, vector<string>(n));
        Cell start = {0, 0, 0};
        for (int z = 0; z < l; z++) {
            for (int r = 0; r < n; r++) {
                cin >> g[z][r];  // Reading by words skips the blank lines between floors.
                for (int c = 0; c < m; c++) {
                    if (g[z][r][c] == 'S') {
                        start = {z, r, c};
                    }
                }
            }
        }

        int minutes = escapeTime(g, start);
        if (minutes == UNSEEN) {
            cout << "Trapped!\n";
        } else {
            cout << "Escaped in " << minutes << " minute(s).\n";
        }
    }
    return 0;
}
