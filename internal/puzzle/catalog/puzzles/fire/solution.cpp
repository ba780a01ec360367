// Two BFS runs: the first finds when each cell catches fire, and the second moves the robot ahead of it.
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const int NEVER = 1000000000;
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

using Times = vector<vector<int>>;

// Spreads from every cell that holds the mark, entering a cell only strictly before its deadline.
Times spread(const vector<string>& g, char mark, const Times& deadline) {
    int n = g.size();
    int m = g[0].size();
    Times time(n, vector<int>(m, NEVER));
    queue<pair<int, int>> pending;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            if (g[r][c] == mark) {
                time[r][c] = 0;
                pending.push({r, c});
            }
        }
    }
    while (!pending.empty()) {
        auto [r, c] = pending.front();
        pending.pop();
        int arrival = time[r][c] + 1;
        for (int dir = 0; dir < 4; dir++) {
            int nr = r + DR[dir];
            int nc = c + DC[dir];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m || g[nr][nc] == '#') {
                continue;
            }
            if (time[nr][nc] == NEVER && arrival < deadline[nr][nc]) {
                time[nr][nc] = arrival;
                pending.push({nr, nc});
            }
        }
    }
    return time;
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> g(n);
    for (string& row : g) {
        cin >> row;
    }

    Times noDeadline(n, vector<int>(m, NEVER));
    Times fire = spread(g, 'F', noDeadline);
    Times robot = spread(g, 'J', fire);

    int best = NEVER;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            bool onEdge = r == 0 || r == n - 1 || c == 0 || c == m - 1;
            if (onEdge && robot[r][c] < best) {
                best = robot[r][c];
            }
        }
    }
    if (best == NEVER) {
        cout << "IMPOSSIBLE\n";
    } else {
        cout << best + 1 << '\n';  // Stepping outside takes one more minute.
    }
    return 0;
}
