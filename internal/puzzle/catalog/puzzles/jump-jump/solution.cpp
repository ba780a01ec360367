// Dynamic programming from left to right: each reachable cell offers one more jump to the cells in its range.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const int INF = 1000000000;

int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& bounce : a) {
        cin >> bounce;
    }

    // Jumps go only to the right, so best[i] is final by the time that the loop reaches i.
    vector<int> best(n, INF);
    best[0] = 0;
    for (int i = 0; i < n; i++) {
        if (best[i] == INF) {
            continue;
        }
        int last = min(i + a[i], n - 1);
        for (int j = i + 1; j <= last; j++) {
            best[j] = min(best[j], best[i] + 1);
        }
    }
    cout << (best[n - 1] == INF ? -1 : best[n - 1]) << '\n';
    return 0;
}
