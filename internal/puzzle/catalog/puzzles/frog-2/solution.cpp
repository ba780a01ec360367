// Dynamic programming: the last jump to a stone comes from one of the m stones before it.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

const int INF = 1000000000;  // More than 99,999 jumps of 9,999 each.

int main() {
    ios::sync_with_stdio(false);

    int n, m;
    cin >> n >> m;
    vector<int> h(n);
    for (int& height : h) {
        cin >> height;
    }

    vector<int> cost(n, INF);
    cost[0] = 0;
    for (int i = 1; i < n; i++) {
        // Near the start there are fewer than m stones behind.
        for (int j = max(0, i - m); j < i; j++) {
            cost[i] = min(cost[i], cost[j] + abs(h[i] - h[j]));
        }
    }
    cout << cost[n - 1] << '\n';
    return 0;
}
