// Breadth-first search over the amounts in the three jugs.
#include <algorithm>
#include <array>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

using Jugs = array<int, 3>;

int main() {
    Jugs capacity;
    cin >> capacity[0] >> capacity[1] >> capacity[2];

    // No water is lost, so the first two amounts settle the third.
    vector<vector<bool>> seen(capacity[0] + 1, vector<bool>(capacity[1] + 1, false));
    queue<Jugs> waiting;
    seen[0][0] = true;
    waiting.push({0, 0, capacity[2]});
    vector<int> amounts;
    while (!waiting.empty()) {
        Jugs water = waiting.front();
        waiting.pop();
        if (water[0] == 0) {
            amounts.push_back(water[2]);
        }
        for (int from = 0; from < 3; from++) {
            for (int to = 0; to < 3; to++) {
                if (from == to) {
                    continue;
                }
                int poured = min(water[from], capacity[to] - water[to]);
                Jugs next = water;
                next[from] -= poured;
                next[to] += poured;
                if (!seen[next[0]][next[1]]) {
                    seen[next[0]][next[1]] = true;
                    waiting.push(next);
                }
            }
        }
    }

    sort(amounts.begin(), amounts.end());
    for (size_t i = 0; i < amounts.size(); i++) {
        cout << (i == 0 ? "" : " ") << amounts[i];
    }
    cout << '\n';
}
