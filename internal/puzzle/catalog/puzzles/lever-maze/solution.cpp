// BFS on states (cell, whether the lever has been pulled).
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int UNSEEN = -1;
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

struct State {
    int r;
    int c;
    bool pulled;
};

int fewestSteps(const vector<string>& g, State start) {
    int n = g.size();
    int m = g[0].size();
    // A cell may be visited twice: once before the lever is pulled, and once after.
    vector<vector<vector<int>>> dist(2, vector<vector<int>>(n, vector<int>(m, UNSEEN)));
    queue<State> pending;
    dist[start.pulled][start.r][start.c] = 0;
    pending.push(start);
    while (!pending.empty()) {
        auto [r, c, pulled] = pending.front();
        pending.pop();
        if (g[r][c] == 'E' && pulled) {
            return dist[pulled][r][c];
        }
        for (int dir = 0; dir < 4; dir++) {
            int nr = r + DR[dir];
            int nc = c + DC[dir];
            // Only X blocks the way: the closed exit can be walked over.
            if (nr < 0 || nr >= n || nc < 0 || nc >= m || g[nr][nc] == 'X') {
                continue;
            }
            bool nextPulled = pulled || g[nr][nc] == 'L';
            if (dist[nextPulled][nr][nc] == UNSEEN) {
                dist[nextPulled][nr][nc] = dist[pulled][r][c] + 1;
                pending.push({nr, nc, nextPulled});
            }
        }
    }
    return -1;
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> g(n);
    State start = {0, 0, false};
    for (int r = 0; r < n; r++) {
        cin >> g[r];
        for (int c = 0; c < m; c++) {
            if (g[r][c] == 'S') {
                start = {r, c, false};
            }
        }
    }
    cout << fewestSteps(g, start) << '\n';
    return 0;
}
