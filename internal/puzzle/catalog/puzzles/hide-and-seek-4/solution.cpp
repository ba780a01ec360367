// BFS that notes where each position was reached from; then follow the notes back from t.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int UNSEEN = -1;

int main() {
    int s, t;
    cin >> s >> t;

    // Above both s and t the only way is to walk back, so one move past them is enough.
    int limit = 2 * max(s, t);
    vector<int> parent(limit + 1, UNSEEN);  // The notes also serve as the visited marks.
    queue<int> pending;
    parent[s] = s;
    pending.push(s);
    while (parent[t] == UNSEEN) {
        int x = pending.front();
        pending.pop();
        for (int y : {x - 1, x + 1, 2 * x}) {
            if (y >= 0 && y <= limit && parent[y] == UNSEEN) {
                parent[y] = x;
                pending.push(y);
            }
        }
    }

    vector<int> route = {t};
    while (route.back() != s) {
        route.push_back(parent[route.back()]);
    }
    reverse(route.begin(), route.end());

    cout << route.size() - 1 << '\n';
    for (int x : route) {
        cout << x << (x == t ? '\n' : ' ');
    }
    return 0;
}
