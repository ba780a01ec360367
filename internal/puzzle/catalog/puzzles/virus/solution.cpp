// BFS from computer 1 over adjacency lists, counting each computer as it is infected.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> neighbours(n + 1);
    for (int i = 0; i < m; i++) {
        int u, v;
        cin >> u >> v;
        // A cable carries the virus both ways, so it goes into both lists.
        neighbours[u].push_back(v);
        neighbours[v].push_back(u);
    }

    vector<bool> infected(n + 1, false);
    queue<int> pending;
    infected[1] = true;
    pending.push(1);
    int others = 0;  // Computer 1 itself does not count.
    while (!pending.empty()) {
        int computer = pending.front();
        pending.pop();
        for (int next : neighbours[computer]) {
            if (!infected[next]) {
                infected[next] = true;
                others++;
                pending.push(next);
            }
        }
    }
    cout << others << '\n';
    return 0;
}
