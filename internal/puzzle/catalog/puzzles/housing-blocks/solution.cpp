// Flood fill: measure each block with BFS, then sort the sizes.
#include <algorithm>
#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const char EMPTY = '0';
const char HOUSE = '1';
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

// Erases the block that holds the given house, so that it is not found again, and returns its size.
int eraseBlock(vector<string>& g, int startRow, int startCol) {
    int n = g.size();
    // Nothing is ever removed from this queue, so it ends as the list of the block's houses.
    vector<pair<int, int>> block = {{startRow, startCol}};
    g[startRow][startCol] = EMPTY;
    for (size_t i = 0; i < block.size(); i++) {
        auto [r, c] = block[i];
        for (int dir = 0; dir < 4; dir++) {
            int nr = r + DR[dir];
            int nc = c + DC[dir];
            if (nr >= 0 && nr < n && nc >= 0 && nc < n && g[nr][nc] == HOUSE) {
                g[nr][nc] = EMPTY;
                block.push_back({nr, nc});
            }
        }
    }
    return block.size();
}

int main() {
    int n;
    cin >> n;
    vector<string> g(n);  // The digits have no spaces between them, so read whole rows.
    for (string& row : g) {
        cin >> row;
    }

    vector<int> sizes;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            if (g[r][c] == HOUSE) {
                sizes.push_back(eraseBlock(g, r, c));
            }
        }
    }
    sort(sizes.begin(), sizes.end());

    cout << sizes.size() << '\n';
    for (int houses : sizes) {
        cout << houses << '\n';
    }
    return 0;
}
