// Transitive closure by Floyd-Warshall, with each row as a bitset; a question is then two looks at the table.
#include <bitset>
#include <iostream>
#include <vector>
using namespace std;

const int MOST_POSTERS = 400;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    // before[a][b] says that poster a is known to have gone up before poster b.
    vector<bitset<MOST_POSTERS + 1>> before(n + 1);
    for (int i = 0; i < m; i++) {
        int under, over;
        cin >> under >> over;
        before[under][over] = true;
    }

    for (int via = 1; via <= n; via++) {
        for (int poster = 1; poster <= n; poster++) {
            // What comes before via also comes before everything that follows via.
            if (before[poster][via]) {
                before[poster] |= before[via];
            }
        }
    }

    int questions;
    cin >> questions;
    for (int i = 0; i < questions; i++) {
        int u, v;
        cin >> u >> v;
        if (before[u][v]) {
            cout << "-1\n";
        } else if (before[v][u]) {
            cout << "1\n";
        } else {
            cout << "0\n";
        }
    }
}
