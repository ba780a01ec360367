// Two-colouring by breadth-first search: each child's colour forces the colours of all their rivals.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int NO_COLOUR = -1;

bool canSplit(const vector<vector<int>>& rivals, int n) {
    vector<int> colour(n + 1, NO_COLOUR);
    queue<int> waiting;
    // The graph may be in several parts, and the first child of each may take either colour.
    for (int first = 1; first <= n; first++) {
        if (colour[first] != NO_COLOUR) {
            continue;
        }
        colour[first] = 0;
        waiting.push(first);
        while (!waiting.empty()) {
            int child = waiting.front();
            waiting.pop();
            for (int rival : rivals[child]) {
                if (colour[rival] == colour[child]) {
                    return false;
                }
                if (colour[rival] == NO_COLOUR) {
                    colour[rival] = 1 - colour[child];
                    waiting.push(rival);
                }
            }
        }
    }
    return true;
}

int main() {
    ios::sync_with_stdio(false);
    int schools;
    cin >> schools;
    for (int school = 0; school < schools; school++) {
        int n, m;
        cin >> n >> m;
        vector<vector<int>> rivals(n + 1);
        for (int i = 0; i < m; i++) {
            int a, b;
            cin >> a >> b;
            rivals[a].push_back(b);
            rivals[b].push_back(a);
        }
        cout << (canSplit(rivals, n) ? "YES" : "NO") << '\n';
    }
}
