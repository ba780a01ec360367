// Floyd-Warshall as elimination: remove the junctions one by one, replacing each by detours round it.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

// Small enough that two of these still fit in an int.
const int UNREACHED = 1000000000;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    // The diagonal starts unreached too, since standing still is not a round trip.
    vector<vector<int>> toll(n + 1, vector<int>(n + 1, UNREACHED));
    for (int i = 0; i < m; i++) {
        int from, to, price;
        cin >> from >> to >> price;
        toll[from][to] = price;
    }

    int cheapest = UNREACHED;
    for (int via = n; via >= 1; via--) {
        // By now, this is the cheapest round trip whose lowest junction is via.
        cheapest = min(cheapest, toll[via][via]);
        for (int from = 1; from < via; from++) {
            int toVia = toll[from][via];
            for (int to = 1; to < via; to++) {
                toll[from][to] = min(toll[from][to], toVia + toll[via][to]);
            }
        }
    }
    cout << (cheapest == UNREACHED ? -1 : cheapest) << '\n';
}
