// Flood fill by breadth-first search from the start, counting the people on the way.
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<string> campus(n);
    vector<vector<bool>> seen(n, vector<bool>(m, false));
    queue<pair<int, int>> waiting;
    for (int row = 0; row < n; row++) {
        cin >> campus[row];
        for (int col = 0; col < m; col++) {
            if (campus[row][col] == 'I') {
                seen[row][col] = true;
                waiting.push({row, col});
            }
        }
    }

    int people = 0;
    while (!waiting.empty()) {
        auto [row, col] = waiting.front();
        waiting.pop();
        // Each cell leaves the queue once, so nobody is counted twice.
        if (campus[row][col] == 'P') {
            people++;
        }
        for (auto [down, across] : STEPS) {
            int r = row + down;
            int c = col + across;
            bool inside = r >= 0 && r < n && c >= 0 && c < m;
            if (inside && campus[r][c] != 'X' && !seen[r][c]) {
                seen[r][c] = true;
                waiting.push({r, c});
            }
        }
    }

    if (people == 0) {
        cout << "TT\n";
    } else {
        cout << people << '\n';
    }
}
