// Two breadth-first searches from each jar: one finds the lighter jars, and the other the heavier.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

using Graph = vector<vector<int>>;

// Counts the jars that the arrows lead to, without the start itself.
int countReached(const Graph& arrows, int start) {
    vector<bool> seen(arrows.size(), false);
    queue<int> waiting;
    seen[start] = true;
    waiting.push(start);
    int reached = 0;
    while (!waiting.empty()) {
        int jar = waiting.front();
        waiting.pop();
        for (int next : arrows[jar]) {
            if (!seen[next]) {
                seen[next] = true;
                waiting.push(next);
                reached++;
            }
        }
    }
    return reached;
}

int main() {
    int n, m;
    cin >> n >> m;
    Graph lighter(n + 1);
    Graph heavier(n + 1);
    for (int i = 0; i < m; i++) {
        int heavy, light;
        cin >> heavy >> light;
        lighter[heavy].push_back(light);
        heavier[light].push_back(heavy);
    }

    for (int jar = 1; jar <= n; jar++) {
        // The weighings never contradict each other, so no jar is found by both searches.
        int known = countReached(lighter, jar) + countReached(heavier, jar);
        cout << n - 1 - known << '\n';
    }
}
