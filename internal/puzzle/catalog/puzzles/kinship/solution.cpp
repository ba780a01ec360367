// Breadth-first search from s, along the records in both directions.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int n, s, t, m;
    cin >> n >> s >> t >> m;
    vector<vector<int>> relatives(n + 1);
    for (int i = 0; i < m; i++) {
        int parent, child;
        cin >> parent >> child;
        relatives[parent].push_back(child);
        relatives[child].push_back(parent);
    }

    // A plant of another family keeps its -1, which is also the answer for it.
    vector<int> steps(n + 1, -1);
    queue<int> waiting;
    steps[s] = 0;
    waiting.push(s);
    while (!waiting.empty()) {
        int plant = waiting.front();
        waiting.pop();
        for (int next : relatives[plant]) {
            if (steps[next] == -1) {
                steps[next] = steps[plant] + 1;
                waiting.push(next);
            }
        }
    }
    cout << steps[t] << '\n';
}
