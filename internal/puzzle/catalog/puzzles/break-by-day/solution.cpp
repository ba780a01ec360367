// BFS on states (cell, breaks left), turn by turn; a wall met at night is entered one turn later.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

struct State {
    int r;
    int c;
    int left;
};

int fewestLines(const vector<string>& g, int k) {
    int n = g.size();
    int m = g[0].size();
    // An earlier arrival can always wait, so a later one is of use only with more breaks left.
    // A wall's record starts at 0, which turns away anyone with no break left.
    vector<vector<int>> record(n, vector<int>(m));
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            record[r][c] = g[r][c] == '1' ? 0 : -1;
        }
    }

    record[0][0] = k;
    vector<State> current = {{0, 0, k}};
    vector<State> toBreak;
    for (int turn = 1; !current.empty() || !toBreak.empty(); turn++) {
        vector<State> next;
        for (auto [r, c, left] : current) {
            if (r == n - 1 && c == m - 1) {
                return turn;  // One line for the start, and one for each turn before this one.
            }
            for (int dir = 0; dir < 4; dir++) {
                int nr = r + DR[dir];
                int nc = c + DC[dir];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m || left <= record[nr][nc]) {
                    continue;
                }
                record[nr][nc] = left;
                if (g[nr][nc] == '1') {
                    toBreak.push_back({nr, nc, left - 1});
                } else {
                    next.push_back({nr, nc, left});
                }
            }
        }
        bool day = turn % 2 == 1;
        if (day) {
            next.insert(next.end(), toBreak.begin(), toBreak.end());
            toBreak.clear();
        }
        current.swap(next);
    }
    return -1;
}

int main() {
    int n, m, k;
    cin >> n >> m >> k;
    vector<string> g(n);
    for (string& row : g) {
        cin >> row;
    }
    cout << fewestLines(g, k) << '\n';
    return 0;
}
