// Breadth-first search a turn at a time: keep the set of cells where the mouse can be after each turn.
#include <iostream>
#include <set>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const int SIZE = 8;

// After some falls, a row shows what began that many rows higher.
bool isFree(const vector<string>& screen, int row, int col, int falls) {
    if (row < 0 || row >= SIZE || col < 0 || col >= SIZE) {
        return false;
    }
    return row < falls || screen[row - falls][col] == '.';
}

int main() {
    vector<string> screen(SIZE);
    for (string& line : screen) {
        cin >> line;
    }

    set<pair<int, int>> places = {{SIZE - 1, 0}};
    for (int falls = 0; falls < SIZE; falls++) {
        set<pair<int, int>> next;
        for (auto [row, col] : places) {
            // These nine cells include the mouse's own, for waiting.
            for (int r = row - 1; r <= row + 1; r++) {
                for (int c = col - 1; c <= col + 1; c++) {
                    if (isFree(screen, r, c, falls) && isFree(screen, r, c, falls + 1)) {
                        next.insert({r, c});
                    }
                }
            }
        }
        places = next;
    }
    // After eight turns no wall is left, so a mouse that has survived can walk to the hole.
    cout << (places.empty() ? 0 : 1) << '\n';
}
