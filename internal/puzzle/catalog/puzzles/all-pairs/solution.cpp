// Floyd-Warshall: allow one more pier as a place to change at a time.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

// Above every real fare, and small enough that two of these still fit in an int.
const int UNREACHED = 1000000000;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> fare(n + 1, vector<int>(n + 1, UNREACHED));
    for (int pier = 1; pier <= n; pier++) {
        fare[pier][pier] = 0;
    }
    for (int i = 0; i < m; i++) {
        int from, to, price;
        cin >> from >> to >> price;
        // Of several ferries on one crossing, only the cheapest matters.
        fare[from][to] = min(fare[from][to], price);
    }

    // The pier in the middle must be the outermost loop.
    for (int via = 1; via <= n; via++) {
        for (int from = 1; from <= n; from++) {
            for (int to = 1; to <= n; to++) {
                fare[from][to] = min(fare[from][to], fare[from][via] + fare[via][to]);
            }
        }
    }

    for (int from = 1; from <= n; from++) {
        for (int to = 1; to <= n; to++) {
            int shown = fare[from][to] == UNREACHED ? 0 : fare[from][to];
            cout << shown << (to == n ? '\n' : ' ');
        }
    }
}
