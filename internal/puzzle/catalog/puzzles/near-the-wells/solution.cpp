// Breadth-first search from all the wells at once: the first k plots found are the k nearest.
#include <iostream>
#include <queue>
#include <unordered_set>
#include <utility>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    // The road is too long for an array, but only n + k places are ever taken.
    unordered_set<int> taken;
    taken.reserve(n + k);
    queue<pair<int, int>> waiting;
    for (int i = 0; i < n; i++) {
        int well;
        cin >> well;
        taken.insert(well);
        waiting.push({well, 0});
    }

    // With one well, the sum is about 2.5 * 10^9, which is too much for an int.
    long long total = 0;
    int built = 0;
    while (built < k) {
        auto [place, distance] = waiting.front();
        waiting.pop();
        for (int next : {place - 1, place + 1}) {
            if (built < k && taken.count(next) == 0) {
                taken.insert(next);
                waiting.push({next, distance + 1});
                total += distance + 1;
                built++;
            }
        }
    }
    cout << total << '\n';
}
