// BFS with no table: few numbers can be made, so the queue carries each with its count.
#include <iostream>
#include <queue>
#include <utility>
using namespace std;

// 10 * x + 1 can be nearly 10^10, so the numbers need 64 bits.
int fewestPrinted(long long s, long long t) {
    // Doubling gives an even number and appending an odd one, so routes never meet and need no marks.
    queue<pair<long long, int>> pending;
    pending.push({s, 1});
    while (!pending.empty()) {
        auto [x, printed] = pending.front();
        pending.pop();
        if (x == t) {
            return printed;
        }
        for (long long next : {2 * x, 10 * x + 1}) {
            if (next <= t) {  // Numbers only grow, so there is no way back from above t.
                pending.push({next, printed + 1});
            }
        }
    }
    return -1;
}

int main() {
    long long s, t;
    cin >> s >> t;
    cout << fewestPrinted(s, t) << '\n';
    return 0;
}
