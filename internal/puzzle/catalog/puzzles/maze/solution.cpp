// BFS on a grid: cells leave the queue nearest first, so the first route to a cell is a shortest one.
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const char PATH = '1';
const int UNSEEN = 0;
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> g(n);  // The digits have no spaces between them, so read whole rows.
    for (string& row : g) {
        cin >> row;
    }

    vector<vector<int>> length(n, vector<int>(m, UNSEEN));
    queue<pair<int, int>> pending;
    length[0][0] = 1;  // We count cells, not moves, so the entrance is 1.
    pending.push({0, 0});
    while (!pending.empty()) {
        auto [r, c] = pending.front();
        pending.pop();
        for (int dir = 0; dir < 4; dir++) {
            int nr = r + DR[dir];
            int nc = c + DC[dir];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) {
                continue;
            }
            if (g[nr][nc] == PATH && length[nr][nc] == UNSEEN) {
                length[nr][nc] = length[r][c] + 1;  // Marked as it is queued, so it is queued only once.
                pending.push({nr, nc});
            }
        }
    }
    cout << length[n - 1][m - 1] << '\n';
    return 0;
}
