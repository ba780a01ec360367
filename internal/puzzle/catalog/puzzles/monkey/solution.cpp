// BFS on states (cell, leaps used), entering a cell again only with fewer leaps used than before.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int CRATE = 1;

struct Move {
    int dr;
    int dc;
    int leaps;
};

// Four steps, which are always allowed, and eight leaps, which are rationed.
const Move MOVES[12] = {
    {-1, 0, 0},  {1, 0, 0},  {0, -1, 0},  {0, 1, 0},
    {-2, -1, 1}, {-2, 1, 1}, {-1, -2, 1}, {-1, 2, 1},
    {1, -2, 1},  {1, 2, 1},  {2, -1, 1},  {2, 1, 1},
};

struct State {
    int r;
    int c;
    int used;
    int moves;
};

int fewestMoves(const vector<vector<int>>& g, int k) {
    int h = g.size();
    int w = g[0].size();
    // Starting at k + 1 also turns away any route that leaps too often.
    vector<vector<int>> fewest(h, vector<int>(w, k + 1));
    queue<State> pending;
    fewest[0][0] = 0;
    pending.push({0, 0, 0, 0});
    while (!pending.empty()) {
        auto [r, c, used, moves] = pending.front();
        pending.pop();
        if (r == h - 1 && c == w - 1) {
            return moves;
        }
        for (const Move& move : MOVES) {
            int nr = r + move.dr;
            int nc = c + move.dc;
            if (nr < 0 || nr >= h || nc < 0 || nc >= w || g[nr][nc] == CRATE) {
                continue;
            }
            int nextUsed = used + move.leaps;
            if (nextUsed < fewest[nr][nc]) {
                fewest[nr][nc] = nextUsed;
                pending.push({nr, nc, nextUsed, moves + 1});
            }
        }
    }
    return -1;
}

int main() {
    int k, w, h;
    cin >> k >> w >> h;  // The width comes before the height.
    vector<vector<int>> g(h, vector<int>(w));
    for (vector<int>& row : g) {
        for (int& cell : row) {
            cin >> cell;
        }
    }
    cout << fewestMoves(g, k) << '\n';
    return 0;
}
