// Flood fill with a stack in place of recursion: each fill sinks one island, so count the fills.
#include <iostream>
#include <stack>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Turning land into water serves as the mark that it has been seen.
void sinkIsland(vector<string>& lake, int startRow, int startCol) {
    int n = lake.size();
    int m = lake[0].size();
    stack<pair<int, int>> waiting;
    lake[startRow][startCol] = '0';
    waiting.push({startRow, startCol});
    while (!waiting.empty()) {
        auto [row, col] = waiting.top();
        waiting.pop();
        for (auto [down, across] : STEPS) {
            int r = row + down;
            int c = col + across;
            bool inside = r >= 0 && r < n && c >= 0 && c < m;
            if (inside && lake[r][c] == '1') {
                lake[r][c] = '0';
                waiting.push({r, c});
            }
        }
    }
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> lake(n);
    for (string& line : lake) {
        cin >> line;
    }

    int islands = 0;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < m; col++) {
            if (lake[row][col] == '1') {
                sinkIsland(lake, row, col);
                islands++;
            }
        }
    }
    cout << islands << '\n';
}
