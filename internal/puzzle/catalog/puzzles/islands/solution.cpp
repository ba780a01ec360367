// Flood fill in eight directions: count an island, then sink it so that it is not counted again.
#include <iostream>
#include <stack>
#include <utility>
#include <vector>
using namespace std;

const int SEA = 0;
const int LAND = 1;

void sink(vector<vector<int>>& land, int startRow, int startCol) {
    int h = land.size();
    int w = land[0].size();
    stack<pair<int, int>> pending;
    land[startRow][startCol] = SEA;
    pending.push({startRow, startCol});
    while (!pending.empty()) {
        auto [r, c] = pending.top();
        pending.pop();
        // The 3 by 3 square includes the cell itself, which does no harm: it is sea already.
        for (int nr = r - 1; nr <= r + 1; nr++) {
            for (int nc = c - 1; nc <= c + 1; nc++) {
                if (nr >= 0 && nr < h && nc >= 0 && nc < w && land[nr][nc] == LAND) {
                    land[nr][nc] = SEA;
                    pending.push({nr, nc});
                }
            }
        }
    }
}

int main() {
    int w, h;
    while (cin >> w >> h && w != 0) {  // The width comes first, and 0 0 ends the input.
        vector<vector<int>> land(h, vector<int>(w));
        for (vector<int>& row : land) {
            for (int& cell : row) {
                cin >> cell;
            }
        }

        int islands = 0;
        for (int r = 0; r < h; r++) {
            for (int c = 0; c < w; c++) {
                if (land[r][c] == LAND) {
                    sink(land, r, c);
                    islands++;
                }
            }
        }
        cout << islands << '\n';
    }
    return 0;
}
