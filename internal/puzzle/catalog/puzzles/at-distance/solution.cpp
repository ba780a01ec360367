// BFS from s over one-way roads, one level at a time; level d is the answer.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    // The input is large, so turn off the slow link with C's stdio.
    ios::sync_with_stdio(false);

    int n, m, d, s;
    cin >> n >> m >> d >> s;
    vector<vector<int>> roads(n + 1);
    for (int i = 0; i < m; i++) {
        int u, v;
        cin >> u >> v;
        roads[u].push_back(v);
    }

    vector<bool> seen(n + 1, false);
    seen[s] = true;
    vector<int> level = {s};
    for (int day = 1; day <= d; day++) {
        vector<int> nextLevel;
        for (int city : level) {
            for (int next : roads[city]) {
                if (!seen[next]) {  // A marked city has a route that is at least as quick.
                    seen[next] = true;
                    nextLevel.push_back(next);
                }
            }
        }
        level.swap(nextLevel);
    }

    if (level.empty()) {
        cout << -1 << '\n';
    }
    sort(level.begin(), level.end());
    for (int city : level) {
        cout << city << '\n';
    }
    return 0;
}
