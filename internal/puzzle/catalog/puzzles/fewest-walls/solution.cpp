// 0-1 BFS: an empty cell goes to the front of the deque, and a wall to the back.
#include <deque>
#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const int INF = 1000000000;
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

int main() {
    int m, n;
    cin >> m >> n;  // The number of columns comes first.
    vector<string> g(n);
    for (string& row : g) {
        cin >> row;
    }

    // The fewest walls broken on the way to each cell.
    vector<vector<int>> broken(n, vector<int>(m, INF));
    deque<pair<int, int>> pending;
    broken[0][0] = 0;
    pending.push_back({0, 0});
    while (!pending.empty()) {
        auto [r, c] = pending.front();
        pending.pop_front();
        for (int dir = 0; dir < 4; dir++) {
            int nr = r + DR[dir];
            int nc = c + DC[dir];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) {
                continue;
            }
            int cost = g[nr][nc] == '1' ? 1 : 0;
            if (broken[r][c] + cost >= broken[nr][nc]) {
                continue;
            }
            broken[nr][nc] = broken[r][c] + cost;
            if (cost == 0) {
                pending.push_front({nr, nc});
            } else {
                pending.push_back({nr, nc});
            }
        }
    }
    cout << broken[n - 1][m - 1] << '\n';
    return 0;
}
