// Breadth-first search from tower 1, a layer at a time; the answer is the size of the last layer.
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<vector<int>> inSight(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        inSight[a].push_back(b);
        inSight[b].push_back(a);
    }

    vector<bool> lit(n + 1, false);
    lit[1] = true;
    // The towers that light their beacons in the same minute.
    vector<int> layer = {1};
    while (true) {
        vector<int> nextLayer;
        for (int tower : layer) {
            for (int next : inSight[tower]) {
                // Marking it now keeps a tower that sees two beacons from being counted twice.
                if (!lit[next]) {
                    lit[next] = true;
                    nextLayer.push_back(next);
                }
            }
        }
        if (nextLayer.empty()) {
            break;
        }
        layer = nextLayer;
    }
    cout << layer.size() << '\n';
}
