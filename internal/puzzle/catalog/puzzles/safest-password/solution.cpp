// Breadth-first search from all the old passwords at once; a move flips one bit.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<int> safety(n + 1, -1);
    queue<int> waiting;
    for (int i = 0; i < m; i++) {
        int old;
        cin >> old;
        if (safety[old] == -1) {
            safety[old] = 0;
            waiting.push(old);
        }
    }

    while (!waiting.empty()) {
        int password = waiting.front();
        waiting.pop();
        for (int bit = 1; bit <= n; bit *= 2) {
            int next = password ^ bit;
            // No shortest route needs a number above n: it can clear bits first, and set bits afterwards.
            if (next <= n && safety[next] == -1) {
                safety[next] = safety[password] + 1;
                waiting.push(next);
            }
        }
    }
    cout << *max_element(safety.begin(), safety.end()) << '\n';
}
