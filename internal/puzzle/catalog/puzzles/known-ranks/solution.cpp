// Transitive closure by Floyd-Warshall: a tea's place is certain when it compares with all the others.
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<bool>> beats(n + 1, vector<bool>(n + 1, false));
    for (int i = 0; i < m; i++) {
        int better, worse;
        cin >> better >> worse;
        beats[better][worse] = true;
    }

    for (int via = 1; via <= n; via++) {
        for (int better = 1; better <= n; better++) {
            for (int worse = 1; worse <= n; worse++) {
                if (beats[better][via] && beats[via][worse]) {
                    beats[better][worse] = true;
                }
            }
        }
    }

    int certain = 0;
    for (int tea = 1; tea <= n; tea++) {
        // The notes never contradict each other, so no tea beats itself.
        int compared = 0;
        for (int other = 1; other <= n; other++) {
            if (beats[tea][other] || beats[other][tea]) {
                compared++;
            }
        }
        if (compared == n - 1) {
            certain++;
        }
    }
    cout << certain << '\n';
}
