// Simulate day by day: find the groups of paddies by flood fill, then level the water in each.
#include <cstdlib>
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

using Cell = pair<int, int>;
using Group = vector<Cell>;
using Grid = vector<vector<int>>;

const Cell STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// The groups of two or more paddies that contain any of the starts.
vector<Group> findGroups(const Grid& depth, int lo, int hi, const vector<Cell>& starts) {
    int n = depth.size();
    vector<vector<bool>> seen(n, vector<bool>(n, false));
    vector<Group> groups;
    for (Cell start : starts) {
        if (seen[start.first][start.second]) {
            continue;
        }
        seen[start.first][start.second] = true;
        // The list itself serves as the queue.
        Group group = {start};
        for (size_t read = 0; read < group.size(); read++) {
            auto [row, col] = group[read];
            for (auto [down, across] : STEPS) {
                int r = row + down;
                int c = col + across;
                if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c]) {
                    continue;
                }
                int difference = abs(depth[r][c] - depth[row][col]);
                if (difference >= lo && difference <= hi) {
                    seen[r][c] = true;
                    group.push_back({r, c});
                }
            }
        }
        if (group.size() > 1) {
            groups.push_back(group);
        }
    }
    return groups;
}

void levelGroup(Grid& depth, const Group& group) {
    int total = 0;
    for (auto [row, col] : group) {
        total += depth[row][col];
    }
    int average = total / static_cast<int>(group.size());
    for (auto [row, col] : group) {
        depth[row][col] = average;
    }
}

int main() {
    int n, lo, hi;
    cin >> n >> lo >> hi;
    Grid depth(n, vector<int>(n));
    vector<Cell> starts;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
            cin >> depth[row][col];
            starts.push_back({row, col});
        }
    }

    int days = 0;
    while (true) {
        vector<Group> groups = findGroups(depth, lo, hi, starts);
        if (groups.empty()) {
            break;
        }
        days++;
        // A gate between two untouched paddies stays shut, so tomorrow's search starts from today's groups.
        starts.clear();
        for (const Group& group : groups) {
            levelGroup(depth, group);
            starts.insert(starts.end(), group.begin(), group.end());
        }
    }
    cout << days << '\n';
}
