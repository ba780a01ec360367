// Breadth-first search from every land cell, keeping the greatest distance found.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

using Graph = vector<vector<int>>;

// The map is searched thousands of times, so the land is numbered and its neighbours listed just once.
Graph linkLand(const vector<string>& chart) {
    int n = chart.size();
    int m = chart[0].size();
    vector<vector<int>> number(n, vector<int>(m, -1));
    Graph neighbours;
    auto link = [&](int a, int b) {
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    };
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < m; col++) {
            if (chart[row][col] != 'L') {
                continue;
            }
            number[row][col] = neighbours.size();
            neighbours.emplace_back();
            if (row > 0 && chart[row - 1][col] == 'L') {
                link(number[row][col], number[row - 1][col]);
            }
            if (col > 0 && chart[row][col - 1] == 'L') {
                link(number[row][col], number[row][col - 1]);
            }
        }
    }
    return neighbours;
}

int longestWalkFrom(const Graph& neighbours, int start) {
    vector<int> steps(neighbours.size(), -1);
    steps[start] = 0;
    // The list serves as the queue. It fills in order of distance, so its last cell is the farthest.
    vector<int> found = {start};
    for (size_t read = 0; read < found.size(); read++) {
        int cell = found[read];
        for (int next : neighbours[cell]) {
            if (steps[next] == -1) {
                steps[next] = steps[cell] + 1;
                found.push_back(next);
            }
        }
    }
    return steps[found.back()];
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> chart(n);
    for (string& line : chart) {
        cin >> line;
    }

    Graph neighbours = linkLand(chart);
    int longest = 0;
    for (size_t start = 0; start < neighbours.size(); start++) {
        longest = max(longest, longestWalkFrom(neighbours, start));
    }
    cout << longest << '\n';
}
