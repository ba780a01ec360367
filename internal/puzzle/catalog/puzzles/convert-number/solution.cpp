// BFS one whole level at a time: a level holds the numbers that need the same count of spells.
#include <iostream>
#include <vector>
using namespace std;

int fewestSpells(int s, int t, int n) {
    vector<bool> seen(t + 1, false);
    seen[s] = true;
    vector<int> level = {s};
    for (int steps = 0; !level.empty(); steps++) {
        vector<int> nextLevel;
        for (int x : level) {
            if (x == t) {
                return steps;
            }
            for (int next : {x + n, 2 * x, 3 * x}) {
                // Every spell makes the number larger, so there is no way back from above t.
                if (next <= t && !seen[next]) {
                    seen[next] = true;
                    nextLevel.push_back(next);
                }
            }
        }
        level.swap(nextLevel);
    }
    return -1;
}

int main() {
    int t, s, n;
    cin >> t >> s >> n;  // The target comes first.
    cout << fewestSpells(s, t, n) << '\n';
    return 0;
}
