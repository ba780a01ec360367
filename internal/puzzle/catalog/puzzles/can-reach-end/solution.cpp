// One greedy pass: the reachable pads have no gaps, so it is enough to know the farthest of them.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& power : a) {
        cin >> power;
    }

    int farthest = 0;
    // A pad beyond the farthest cannot be used, however strong it is.
    for (int i = 0; i < n && i <= farthest; i++) {
        farthest = max(farthest, i + a[i]);
    }
    cout << (farthest >= n - 1 ? "true" : "false") << '\n';
    return 0;
}
