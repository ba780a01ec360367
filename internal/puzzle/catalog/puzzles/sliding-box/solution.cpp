// Breadth-first search over the crate's top left cell, with prefix sums to test a place in constant time.
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

const pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    // pillars[r][c] counts the pillars in rows 1 to r and columns 1 to c.
    vector<vector<int>> pillars(n + 1, vector<int>(m + 1, 0));
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= m; c++) {
            int cell;
            cin >> cell;
            pillars[r][c] = cell + pillars[r - 1][c] + pillars[r][c - 1] - pillars[r - 1][c - 1];
        }
    }
    int height, width, startRow, startCol, goalRow, goalCol;
    cin >> height >> width >> startRow >> startCol >> goalRow >> goalCol;

    auto fits = [&](int top, int left) {
        int bottom = top + height - 1;
        int right = left + width - 1;
        if (top < 1 || left < 1 || bottom > n || right > m) {
            return false;
        }
        int downToBottom = pillars[bottom][right] - pillars[bottom][left - 1];
        int aboveTop = pillars[top - 1][right] - pillars[top - 1][left - 1];
        return downToBottom - aboveTop == 0;
    };

    vector<vector<int>> pushes(n + 1, vector<int>(m + 1, -1));
    queue<pair<int, int>> waiting;
    pushes[startRow][startCol] = 0;
    waiting.push({startRow, startCol});
    while (!waiting.empty()) {
        auto [row, col] = waiting.front();
        waiting.pop();
        for (auto [down, across] : STEPS) {
            int r = row + down;
            int c = col + across;
            if (fits(r, c) && pushes[r][c] == -1) {
                pushes[r][c] = pushes[row][col] + 1;
                waiting.push({r, c});
            }
        }
    }
    cout << pushes[goalRow][goalCol] << '\n';
}
