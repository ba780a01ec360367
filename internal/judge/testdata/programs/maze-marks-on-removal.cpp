// maze TLE|MLE: marks a cell when it leaves the queue.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<string> g(n);
    for (auto& row : g) cin >> row;
    queue<array<int, 3>> q;
    for (q.push({0, 0, 1});; q.pop()) {
        auto [r, c, cells] = q.front();
        if (r == n - 1 && c == m - 1) return cout << cells, 0;
        g[r][c] = '0';
        for (auto [nr, nc] : {pair{r + 1, c}, {r, c + 1}, {r - 1, c}, {r, c - 1}})
            if (nr >= 0 && nr < n && nc >= 0 && nc < m && g[nr][nc] == '1') q.push({nr, nc, cells + 1});
    }
}
