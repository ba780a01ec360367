// Dynamic programming from 1 upward: every button leads to a smaller number, whose answer is known.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;

    // presses[x] is the fewest presses from x to 1.
    vector<int> presses(n + 1, 0);
    for (int x = 2; x <= n; x++) {
        presses[x] = presses[x - 1] + 1;
        // A multiple of 6 allows both divisions, so these are not an if and an else.
        if (x % 2 == 0) {
            presses[x] = min(presses[x], presses[x / 2] + 1);
        }
        if (x % 3 == 0) {
            presses[x] = min(presses[x], presses[x / 3] + 1);
        }
    }
    cout << presses[n] << '\n';
    return 0;
}
