// Bellman-Ford for stops + 1 rounds: after r rounds, the prices are the least with at most r barges.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const int UNREACHED = 1000000000;

struct Barge {
    int from;
    int to;
    int price;
};

int main() {
    int n, m;
    cin >> n >> m;
    vector<Barge> barges(m);
    for (Barge& barge : barges) {
        cin >> barge.from >> barge.to >> barge.price;
    }
    int s, t, stops;
    cin >> s >> t >> stops;

    vector<int> cheapest(n, UNREACHED);
    cheapest[s] = 0;
    for (int round = 0; round <= stops; round++) {
        // Reading from a copy keeps one round from adding two barges to a route.
        vector<int> before = cheapest;
        for (const Barge& barge : barges) {
            cheapest[barge.to] = min(cheapest[barge.to], before[barge.from] + barge.price);
        }
    }
    cout << (cheapest[t] == UNREACHED ? -1 : cheapest[t]) << '\n';
}
