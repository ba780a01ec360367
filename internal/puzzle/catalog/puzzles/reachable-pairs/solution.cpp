// Breadth-first search from every pool: the marks that one search leaves are one row of the table.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

vector<bool> reachedFrom(const vector<vector<int>>& slides, int start) {
    vector<bool> reached(slides.size(), false);
    queue<int> waiting;
    // The start is not marked: it counts only if some slide leads back to it.
    waiting.push(start);
    while (!waiting.empty()) {
        int pool = waiting.front();
        waiting.pop();
        for (int next : slides[pool]) {
            if (!reached[next]) {
                reached[next] = true;
                waiting.push(next);
            }
        }
    }
    return reached;
}

int main() {
    int n;
    cin >> n;
    vector<vector<int>> slides(n);
    for (int from = 0; from < n; from++) {
        for (int to = 0; to < n; to++) {
            int entry;
            cin >> entry;
            if (entry == 1) {
                slides[from].push_back(to);
            }
        }
    }

    for (int from = 0; from < n; from++) {
        vector<bool> reached = reachedFrom(slides, from);
        for (int to = 0; to < n; to++) {
            cout << (reached[to] ? 1 : 0) << (to == n - 1 ? '\n' : ' ');
        }
    }
}
