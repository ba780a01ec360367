// Breadth-first search over the sizes of the heaps, kept in increasing order.
#include <algorithm>
#include <array>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

using Heaps = array<int, 3>;

bool canMakeEqual(Heaps start) {
    int total = start[0] + start[1] + start[2];
    if (total % 3 != 0) {
        return false;
    }
    // The total never changes, so the two smaller heaps settle the largest.
    vector<vector<bool>> seen(total + 1, vector<bool>(total + 1, false));
    queue<Heaps> waiting;
    sort(start.begin(), start.end());
    seen[start[0]][start[1]] = true;
    waiting.push(start);
    while (!waiting.empty()) {
        Heaps heaps = waiting.front();
        waiting.pop();
        if (heaps[0] == heaps[2]) {
            return true;
        }
        for (int small = 0; small < 3; small++) {
            for (int large = small + 1; large < 3; large++) {
                if (heaps[small] == heaps[large]) {
                    continue;
                }
                Heaps next = heaps;
                next[small] += heaps[small];
                next[large] -= heaps[small];
                sort(next.begin(), next.end());
                if (!seen[next[0]][next[1]]) {
                    seen[next[0]][next[1]] = true;
                    waiting.push(next);
                }
            }
        }
    }
    return false;
}

int main() {
    Heaps start;
    cin >> start[0] >> start[1] >> start[2];
    cout << (canMakeEqual(start) ? 1 : 0) << '\n';
}
