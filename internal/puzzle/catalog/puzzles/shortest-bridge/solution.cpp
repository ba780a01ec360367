// Label the islands, then grow them all at once by breadth-first search; a bridge lies where two of them meet.
#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

using Grid = vector<vector<int>>;

const pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

void labelIsland(const Grid& land, Grid& owner, int startRow, int startCol, int label) {
    int n = land.size();
    queue<pair<int, int>> waiting;
    owner[startRow][startCol] = label;
    waiting.push({startRow, startCol});
    while (!waiting.empty()) {
        auto [row, col] = waiting.front();
        waiting.pop();
        for (auto [down, across] : STEPS) {
            int r = row + down;
            int c = col + across;
            bool inside = r >= 0 && r < n && c >= 0 && c < n;
            if (inside && land[r][c] == 1 && owner[r][c] == 0) {
                owner[r][c] = label;
                waiting.push({r, c});
            }
        }
    }
}

int main() {
    int n;
    cin >> n;
    Grid land(n, vector<int>(n));
    for (vector<int>& line : land) {
        for (int& cell : line) {
            cin >> cell;
        }
    }

    // The owner of a cell is its nearest island, or 0 until one reaches it.
    Grid owner(n, vector<int>(n, 0));
    queue<pair<int, int>> waiting;
    int islands = 0;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
            if (land[row][col] == 0) {
                continue;
            }
            if (owner[row][col] == 0) {
                islands++;
                labelIsland(land, owner, row, col, islands);
            }
            waiting.push({row, col});
        }
    }

    Grid rafts(n, vector<int>(n, 0));
    int fewest = n * n;
    while (!waiting.empty()) {
        auto [row, col] = waiting.front();
        waiting.pop();
        for (auto [down, across] : STEPS) {
            int r = row + down;
            int c = col + across;
            if (r < 0 || r >= n || c < 0 || c >= n) {
                continue;
            }
            if (owner[r][c] == 0) {
                owner[r][c] = owner[row][col];
                rafts[r][c] = rafts[row][col] + 1;
                waiting.push({r, c});
            } else if (owner[r][c] != owner[row][col]) {
                // The first meeting need not be the best, so all of them are compared.
                fewest = min(fewest, rafts[row][col] + rafts[r][c]);
            }
        }
    }
    cout << fewest << '\n';
}
