// Flood fill: list the cells of each island, add up their baskets, and sort the sums.
#include <algorithm>
#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

using Cell = pair<int, int>;

const Cell STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// The marks have a table of their own, so that the digits can still be read afterwards.
vector<Cell> findIsland(const vector<string>& marsh, vector<vector<bool>>& seen, Cell start) {
    int n = marsh.size();
    int m = marsh[0].size();
    seen[start.first][start.second] = true;
    // The list itself serves as the queue.
    vector<Cell> island = {start};
    for (size_t read = 0; read < island.size(); read++) {
        auto [row, col] = island[read];
        for (auto [down, across] : STEPS) {
            int r = row + down;
            int c = col + across;
            bool inside = r >= 0 && r < n && c >= 0 && c < m;
            if (inside && marsh[r][c] != 'X' && !seen[r][c]) {
                seen[r][c] = true;
                island.push_back({r, c});
            }
        }
    }
    return island;
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> marsh(n);
    for (string& line : marsh) {
        cin >> line;
    }

    vector<vector<bool>> seen(n, vector<bool>(m, false));
    vector<int> harvests;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < m; col++) {
            if (marsh[row][col] == 'X' || seen[row][col]) {
                continue;
            }
            int baskets = 0;
            for (auto [r, c] : findIsland(marsh, seen, {row, col})) {
                baskets += marsh[r][c] - '0';
            }
            harvests.push_back(baskets);
        }
    }
    if (harvests.empty()) {
        cout << "-1\n";
        return 0;
    }
    sort(harvests.begin(), harvests.end());
    for (size_t i = 0; i < harvests.size(); i++) {
        cout << (i == 0 ? "" : " ") << harvests[i];
    }
    cout << '\n';
}
