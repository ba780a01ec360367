// BFS over the rooms, using each group of equal values only once.
#include <iostream>
#include <map>
#include <queue>
#include <vector>
using namespace std;

const int UNSEEN = -1;

int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    map<int, vector<int>> cells_with;
    for (int x = 0; x < n; x++) {
        cin >> a[x];
        cells_with[a[x]].push_back(x);
    }

    vector<int> dist(n, UNSEEN);
    queue<int> pending;
    dist[0] = 0;
    pending.push(0);
    while (!pending.empty()) {
        int x = pending.front();
        pending.pop();
        vector<int> choices = cells_with[a[x]];
        // The whole group is reached now. Reading it again from each member would take n^2 steps.
        cells_with[a[x]].clear();
        choices.push_back(x - 1);
        choices.push_back(x + 1);
        for (int next : choices) {
            if (next >= 0 && next < n && dist[next] == UNSEEN) {
                dist[next] = dist[x] + 1;
                pending.push(next);
            }
        }
    }
    cout << dist[n - 1] << '\n';
    return 0;
}
