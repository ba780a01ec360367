// Count the patches by breadth-first flood fill, twice: as given, and with green repainted red.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
const char SEEN = '.';

void markPatch(vector<string>& window, int startRow, int startCol) {
    int n = window.size();
    char colour = window[startRow][startCol];
    queue<pair<int, int>> waiting;
    window[startRow][startCol] = SEEN;
    waiting.push({startRow, startCol});
    while (!waiting.empty()) {
        auto [row, col] = waiting.front();
        waiting.pop();
        for (auto [down, across] : STEPS) {
            int r = row + down;
            int c = col + across;
            bool inside = r >= 0 && r < n && c >= 0 && c < n;
            if (inside && window[r][c] == colour) {
                window[r][c] = SEEN;
                waiting.push({r, c});
            }
        }
    }
}

// Works on a copy, since the marks overwrite the colours.
int countPatches(vector<string> window) {
    int n = window.size();
    int patches = 0;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
            if (window[row][col] != SEEN) {
                markPatch(window, row, col);
                patches++;
            }
        }
    }
    return patches;
}

int main() {
    int n;
    cin >> n;
    vector<string> window(n);
    for (string& line : window) {
        cin >> line;
    }

    int byDay = countPatches(window);
    for (string& line : window) {
        replace(line.begin(), line.end(), 'G', 'R');
    }
    int byNight = countPatches(window);
    cout << byDay << ' ' << byNight << '\n';
}
