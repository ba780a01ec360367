// BFS from all the rotten oranges at once: they all enter the queue at time 0.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int FRESH = 1;
const int ROTTEN = 2;
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

struct Orange {
    int r;
    int c;
    int time;
};

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> g(n, vector<int>(m));
    queue<Orange> pending;
    int fresh = 0;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            cin >> g[r][c];
            if (g[r][c] == ROTTEN) {
                pending.push({r, c, 0});
            } else if (g[r][c] == FRESH) {
                fresh++;
            }
        }
    }

    int minutes = 0;
    while (!pending.empty()) {
        auto [r, c, time] = pending.front();
        pending.pop();
        minutes = time;  // Oranges leave the queue in order of time, so the last one gives the answer.
        for (int dir = 0; dir < 4; dir++) {
            int nr = r + DR[dir];
            int nc = c + DC[dir];
            if (nr >= 0 && nr < n && nc >= 0 && nc < m && g[nr][nc] == FRESH) {
                g[nr][nc] = ROTTEN;  // The box itself serves as the visited mark.
                fresh--;
                pending.push({nr, nc, time + 1});
            }
        }
    }
    cout << (fresh == 0 ? minutes : -1) << '\n';
    return 0;
}
