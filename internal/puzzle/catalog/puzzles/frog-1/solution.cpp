// Dynamic programming: the last jump to a stone comes from one or two stones back.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);

    int n;
    cin >> n;
    vector<int> h(n);
    for (int& height : h) {
        cin >> height;
    }

    // cost[i] is the least effort to reach stone i. It stays under 10^9, so an int is enough.
    vector<int> cost(n, 0);
    cost[1] = abs(h[1] - h[0]);  // The second stone has only one stone behind it.
    for (int i = 2; i < n; i++) {
        int shortJump = cost[i - 1] + abs(h[i] - h[i - 1]);
        int longJump = cost[i - 2] + abs(h[i] - h[i - 2]);
        cost[i] = min(shortJump, longJump);
    }
    cout << cost[n - 1] << '\n';
    return 0;
}
