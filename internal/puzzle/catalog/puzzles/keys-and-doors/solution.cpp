// BFS on states (cell, keys held), with the set of keys kept as a bit mask.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int KEY_SETS = 1 << 6;  // Bit 0 stands for key a, and bit 5 for key f.
const int UNSEEN = -1;
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

struct State {
    int r;
    int c;
    int keys;
};

bool canEnter(char cell, int keys) {
    if (cell >= 'A' && cell <= 'F') {
        return (keys & (1 << (cell - 'A'))) != 0;
    }
    return cell != '#';
}

int keysAfter(char cell, int keys) {
    if (cell >= 'a' && cell <= 'f') {
        return keys | (1 << (cell - 'a'));  // Unlike addition, OR is safe for a key already held.
    }
    return keys;
}

int fewestSteps(const vector<string>& g, State start) {
    int n = g.size();
    int m = g[0].size();
    vector<vector<vector<int>>> dist(n, vector<vector<int>>(m, vector<int>(KEY_SETS, UNSEEN)));
    queue<State> pending;
    dist[start.r][start.c][start.keys] = 0;
    pending.push(start);
    while (!pending.empty()) {
        auto [r, c, keys] = pending.front();
        pending.pop();
        if (g[r][c] == '1') {
            return dist[r][c][keys];
        }
        for (int dir = 0; dir < 4; dir++) {
            int nr = r + DR[dir];
            int nc = c + DC[dir];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m || !canEnter(g[nr][nc], keys)) {
                continue;
            }
            int nextKeys = keysAfter(g[nr][nc], keys);
            if (dist[nr][nc][nextKeys] == UNSEEN) {
                dist[nr][nc][nextKeys] = dist[r][c][keys] + 1;
                pending.push({nr, nc, nextKeys});
            }
        }
    }
    return -1;
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> g(n);
    State start = {0, 0, 0};
    for (int r = 0; r < n; r++) {
        cin >> g[r];
        for (int c = 0; c < m; c++) {
            if (g[r][c] == '0') {
                start = {r, c, 0};
            }
        }
    }
    cout << fewestSteps(g, start) << '\n';
    return 0;
}
