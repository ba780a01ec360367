// Dynamic programming on (stone, length of the last jump), filled in from the first stone.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

// Working up to a jump of 141 would cover 1 + 2 + ... + 141 stones, which is over 10,000.
const int MAX_JUMP = 140;
const int INF = 1000000000;

int fewestJumps(int n, const vector<bool>& small) {
    // best[x][v] is the fewest jumps that end on stone x with a jump of length v.
    vector<vector<int>> best(n + 1, vector<int>(MAX_JUMP + 1, INF));
    best[1][0] = 0;  // After a jump of length 0 the next must have length 1, as the rules demand.
    for (int x = 1; x < n; x++) {
        if (small[x]) {
            continue;
        }
        for (int v = 0; v <= MAX_JUMP; v++) {
            if (best[x][v] == INF) {
                continue;
            }
            for (int k : {v - 1, v, v + 1}) {
                if (k >= 1 && x + k <= n) {
                    best[x + k][k] = min(best[x + k][k], best[x][v] + 1);
                }
            }
        }
    }
    int fewest = *min_element(best[n].begin(), best[n].end());
    return fewest == INF ? -1 : fewest;
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<bool> small(n + 1, false);
    for (int i = 0; i < m; i++) {
        int stone;
        cin >> stone;
        small[stone] = true;
    }
    cout << fewestJumps(n, small) << '\n';
    return 0;
}
