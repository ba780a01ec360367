// Dijkstra's algorithm on a grid: a move costs the number in the cell that it enters.
#include <functional>
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

const int INF = 1000000000;
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

using Entry = tuple<int, int, int>;  // Cost, row and column; the heap sorts by the cost.

int leastRope(const vector<vector<int>>& g) {
    int n = g.size();
    vector<vector<int>> dist(n, vector<int>(n, INF));
    priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
    dist[0][0] = g[0][0];  // The first room takes rope too.
    heap.push({dist[0][0], 0, 0});
    while (!heap.empty()) {
        auto [d, r, c] = heap.top();
        heap.pop();
        if (d > dist[r][c]) {
            continue;
        }
        for (int dir = 0; dir < 4; dir++) {
            int nr = r + DR[dir];
            int nc = c + DC[dir];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n) {
                continue;
            }
            int candidate = d + g[nr][nc];
            if (candidate < dist[nr][nc]) {
                dist[nr][nc] = candidate;
                heap.push({candidate, nr, nc});
            }
        }
    }
    return dist[n - 1][n - 1];
}

int main() {
    ios::sync_with_stdio(false);

    int caseNumber = 0;
    int n;
    while (cin >> n && n != 0) {
        vector<vector<int>> g(n, vector<int>(n));
        for (vector<int>& row : g) {
            for (int& cell : row) {
                cin >> cell;
            }
        }
        caseNumber++;
        cout << "Problem " << caseNumber << ": " << leastRope(g) << '\n';
    }
    return 0;
}
