// Bellman-Ford from station 1: an improvement in round n shows a negative cycle that can be reached.
#include <iostream>
#include <limits>
#include <vector>
using namespace std;

const long long UNREACHED = numeric_limits<long long>::max();

struct Train {
    int from;
    int to;
    int minutes;
};

int main() {
    int n, m;
    cin >> n >> m;
    vector<Train> trains(m);
    for (Train& train : trains) {
        cin >> train.from >> train.to >> train.minutes;
    }

    // Round a negative cycle, the times can fall below what an int holds.
    vector<long long> earliest(n + 1, UNREACHED);
    earliest[1] = 0;
    bool improved = true;
    for (int round = 1; round <= n && improved; round++) {
        improved = false;
        for (const Train& train : trains) {
            // Skipping these keeps a cycle that cannot be reached from counting.
            if (earliest[train.from] == UNREACHED) {
                continue;
            }
            long long arrival = earliest[train.from] + train.minutes;
            if (arrival < earliest[train.to]) {
                earliest[train.to] = arrival;
                improved = true;
            }
        }
    }

    if (improved) {
        cout << "-1\n";
        return 0;
    }
    for (int station = 2; station <= n; station++) {
        cout << (earliest[station] == UNREACHED ? -1 : earliest[station]) << '\n';
    }
}
