// Breadth-first search from house 1: the house from which another is first reached is its supplier.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<vector<int>> pipes(n + 1);
    for (int i = 0; i < n - 1; i++) {
        int a, b;
        cin >> a >> b;
        pipes[a].push_back(b);
        pipes[b].push_back(a);
    }

    // 0 means not reached yet. House 1 supplies itself, so that the search never returns to it.
    vector<int> supplier(n + 1, 0);
    queue<int> waiting;
    supplier[1] = 1;
    waiting.push(1);
    while (!waiting.empty()) {
        int house = waiting.front();
        waiting.pop();
        for (int next : pipes[house]) {
            if (supplier[next] == 0) {
                supplier[next] = house;
                waiting.push(next);
            }
        }
    }

    for (int house = 2; house <= n; house++) {
        cout << supplier[house] << '\n';
    }
}
