// BFS from every node that no earlier search has reached; each search marks one whole component.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

void markComponent(const vector<vector<int>>& neighbours, int start, vector<bool>& seen) {
    queue<int> pending;
    seen[start] = true;
    pending.push(start);
    while (!pending.empty()) {
        int node = pending.front();
        pending.pop();
        for (int next : neighbours[node]) {
            if (!seen[next]) {
                seen[next] = true;
                pending.push(next);
            }
        }
    }
}

int main() {
    // The input is large, so turn off the slow link with C's stdio.
    ios::sync_with_stdio(false);

    int n, m;
    cin >> n >> m;
    vector<vector<int>> neighbours(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }

    // Go through the nodes, not the edges: a node with no edge is a component too.
    vector<bool> seen(n + 1, false);
    int components = 0;
    for (int node = 1; node <= n; node++) {
        if (!seen[node]) {
            markComponent(neighbours, node, seen);
            components++;
        }
    }
    cout << components << '\n';
    return 0;
}
