// Flood fill in stages: white rooms join this stage, and black rooms are put off to the next one.
#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const char BLACK = '0';  // Here 0, not 1, is the obstacle.
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

using Cell = pair<int, int>;

int fewestPainted(const vector<string>& room) {
    int n = room.size();
    // A room costs the same from every side, so the first visit is the cheapest and a mark is enough.
    vector<vector<bool>> seen(n, vector<bool>(n, false));
    vector<Cell> current = {{0, 0}};
    seen[0][0] = true;
    for (int stage = 0;; stage++) {  // Any room can be painted, so the exit is reached in the end.
        vector<Cell> next;
        while (!current.empty()) {
            auto [r, c] = current.back();
            current.pop_back();
            if (r == n - 1 && c == n - 1) {
                return stage;
            }
            for (int dir = 0; dir < 4; dir++) {
                int nr = r + DR[dir];
                int nc = c + DC[dir];
                if (nr < 0 || nr >= n || nc < 0 || nc >= n || seen[nr][nc]) {
                    continue;
                }
                seen[nr][nc] = true;
                if (room[nr][nc] == BLACK) {
                    next.push_back({nr, nc});
                } else {
                    current.push_back({nr, nc});
                }
            }
        }
        current = next;
    }
}

int main() {
    int n;
    cin >> n;
    vector<string> room(n);
    for (string& row : room) {
        cin >> row;
    }
    cout << fewestPainted(room) << '\n';
    return 0;
}
