// Dynamic programming along the highway: a point is reached from the one before it, or by a shortcut.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

struct Shortcut {
    int start;
    int length;
};

int main() {
    int n, far;
    cin >> n >> far;
    vector<vector<Shortcut>> endingAt(far + 1);
    for (int i = 0; i < n; i++) {
        int u, v, w;
        cin >> u >> v >> w;
        if (v <= far) {  // There is no way back from beyond the destination.
            endingAt[v].push_back({u, w});
        }
    }

    // driven[x] is the least distance driven to reach point x.
    vector<int> driven(far + 1, 0);
    for (int x = 1; x <= far; x++) {
        driven[x] = driven[x - 1] + 1;
        for (const Shortcut& shortcut : endingAt[x]) {
            driven[x] = min(driven[x], driven[shortcut.start] + shortcut.length);
        }
    }
    cout << driven[far] << '\n';
    return 0;
}
