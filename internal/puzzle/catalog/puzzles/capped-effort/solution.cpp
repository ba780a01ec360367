// Dynamic programming from left to right: a pole can be reached if a reached pole can jump to it.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, most;
    cin >> n >> most;
    vector<int> height(n);
    for (int& value : height) {
        cin >> value;
    }

    vector<bool> reached(n, false);
    reached[0] = true;
    for (int to = 1; to < n; to++) {
        // A jump takes at least its length, so poles farther back need not be tried.
        for (int from = max(0, to - most); from < to; from++) {
            int effort = (to - from) * (1 + abs(height[to] - height[from]));
            if (reached[from] && effort <= most) {
                reached[to] = true;
                break;
            }
        }
    }
    cout << (reached[n - 1] ? "YES" : "NO") << '\n';
}
