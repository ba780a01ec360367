// BFS one level at a time, with the knight's eight leaps in place of the four steps of a maze.
#include <iostream>
#include <vector>
using namespace std;

const int DR[8] = {-2, -2, -1, -1, 1, 1, 2, 2};
const int DC[8] = {-1, 1, -2, 2, -2, 2, -1, 1};

struct Square {
    int r;
    int c;
};

int fewestMoves(int n, Square s, Square t) {
    vector<vector<bool>> seen(n, vector<bool>(n, false));  // A fresh table for each case.
    seen[s.r][s.c] = true;
    vector<Square> level = {s};
    int moves = 0;
    // Checking before each level also covers a knight that starts on the coin.
    while (!seen[t.r][t.c]) {
        vector<Square> nextLevel;
        for (auto [r, c] : level) {
            for (int dir = 0; dir < 8; dir++) {
                int nr = r + DR[dir];
                int nc = c + DC[dir];
                if (nr >= 0 && nr < n && nc >= 0 && nc < n && !seen[nr][nc]) {
                    seen[nr][nc] = true;
                    nextLevel.push_back({nr, nc});
                }
            }
        }
        level.swap(nextLevel);
        moves++;
    }
    return moves;
}

int main() {
    int cases;
    cin >> cases;
    for (int i = 0; i < cases; i++) {
        int n;
        Square s, t;
        cin >> n >> s.r >> s.c >> t.r >> t.c;
        cout << fewestMoves(n, s, t) << '\n';
    }
    return 0;
}
