// BFS minute by minute: the water spreads first, and then the hedgehog moves.
#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

using Cell = pair<int, int>;

// Moves a front one step onto the allowed kinds of cell, marks the new cells, and returns them.
vector<Cell> spread(vector<string>& g, const vector<Cell>& front, const string& allowed, char mark) {
    int n = g.size();
    int m = g[0].size();
    vector<Cell> next;
    for (auto [r, c] : front) {
        for (int dir = 0; dir < 4; dir++) {
            int nr = r + DR[dir];
            int nc = c + DC[dir];
            bool inside = nr >= 0 && nr < n && nc >= 0 && nc < m;
            if (inside && allowed.find(g[nr][nc]) != string::npos) {
                g[nr][nc] = mark;
                next.push_back({nr, nc});
            }
        }
    }
    return next;
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> g(n);
    vector<Cell> water;
    vector<Cell> hedgehog;
    Cell den;
    for (int r = 0; r < n; r++) {
        cin >> g[r];
        for (int c = 0; c < m; c++) {
            if (g[r][c] == '*') {
                water.push_back({r, c});
            } else if (g[r][c] == 'S') {
                hedgehog.push_back({r, c});
            } else if (g[r][c] == 'D') {
                den = {r, c};
            }
        }
    }

    for (int minutes = 1; !hedgehog.empty(); minutes++) {
        // The water goes first, so it wins a tie. The den stops the water but not the hedgehog.
        water = spread(g, water, ".", '*');
        hedgehog = spread(g, hedgehog, ".D", 'S');
        if (g[den.first][den.second] == 'S') {
            cout << minutes << '\n';
            return 0;
        }
    }
    cout << "KAKTUS\n";
    return 0;
}
