// Dijkstra's algorithm without a heap: with so few islands, a scan finds the next one to settle.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

// Small enough that two of these still fit in an int.
const int UNREACHED = 1000000000;

int main() {
    int n, m, limit;
    cin >> n >> m >> limit;
    vector<vector<int>> boat(n + 1, vector<int>(n + 1, UNREACHED));
    for (int i = 0; i < m; i++) {
        int a, b, hours;
        cin >> a >> b >> hours;
        // Of several boats between two islands, only the fastest matters.
        boat[a][b] = min(boat[a][b], hours);
        boat[b][a] = boat[a][b];
    }

    vector<int> earliest(n + 1, UNREACHED);
    vector<bool> settled(n + 1, false);
    earliest[1] = 0;
    for (int round = 0; round < n; round++) {
        // There is no island 0: it stays unreached, so any real candidate beats it.
        int nearest = 0;
        for (int island = 1; island <= n; island++) {
            if (!settled[island] && earliest[island] < earliest[nearest]) {
                nearest = island;
            }
        }
        settled[nearest] = true;
        for (int island = 1; island <= n; island++) {
            earliest[island] = min(earliest[island], earliest[nearest] + boat[nearest][island]);
        }
    }

    int supplied = 0;
    for (int island = 1; island <= n; island++) {
        if (earliest[island] <= limit) {
            supplied++;
        }
    }
    cout << supplied << '\n';
}
