// Breadth-first search over the cells where the puck can rest; one whole slide is one move.
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const pair<int, int> DIRECTIONS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

bool isIce(const vector<string>& rink, int row, int col) {
    int n = rink.size();
    int m = rink[0].size();
    return row >= 0 && row < n && col >= 0 && col < m && rink[row][col] != 'D';
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> rink(n);
    vector<vector<int>> pushes(n, vector<int>(m, -1));
    queue<pair<int, int>> waiting;
    for (int row = 0; row < n; row++) {
        cin >> rink[row];
        for (int col = 0; col < m; col++) {
            if (rink[row][col] == 'R') {
                pushes[row][col] = 0;
                waiting.push({row, col});
            }
        }
    }

    while (!waiting.empty()) {
        auto [row, col] = waiting.front();
        waiting.pop();
        if (rink[row][col] == 'G') {
            cout << pushes[row][col] << '\n';
            return 0;
        }
        for (auto [down, across] : DIRECTIONS) {
            int r = row;
            int c = col;
            while (isIce(rink, r + down, c + across)) {
                r += down;
                c += across;
            }
            // Only the cell where it stops is marked, not those that it slid over.
            if (pushes[r][c] == -1) {
                pushes[r][c] = pushes[row][col] + 1;
                waiting.push({r, c});
            }
        }
    }
    cout << "-1\n";
}
