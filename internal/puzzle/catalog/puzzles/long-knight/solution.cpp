// Breadth-first search over the squares, with the lancer's six leaps as the moves.
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

const pair<int, int> LEAPS[] = {{-2, -1}, {-2, 1}, {0, -2}, {0, 2}, {2, -1}, {2, 1}};

int main() {
    int n, startRow, startCol, goalRow, goalCol;
    cin >> n >> startRow >> startCol >> goalRow >> goalCol;

    // A square that is never reached keeps its -1, which is also the answer for it.
    vector<vector<int>> moves(n, vector<int>(n, -1));
    queue<pair<int, int>> waiting;
    moves[startRow][startCol] = 0;
    waiting.push({startRow, startCol});
    while (!waiting.empty()) {
        auto [row, col] = waiting.front();
        waiting.pop();
        for (auto [down, across] : LEAPS) {
            int r = row + down;
            int c = col + across;
            bool inside = r >= 0 && r < n && c >= 0 && c < n;
            if (inside && moves[r][c] == -1) {
                moves[r][c] = moves[row][col] + 1;
                waiting.push({r, c});
            }
        }
    }
    cout << moves[goalRow][goalCol] << '\n';
}
