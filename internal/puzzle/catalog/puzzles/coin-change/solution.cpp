// Dynamic programming over amounts, bringing in one kind of coin at a time.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int m;
    cin >> m;
    vector<int> coins(m);
    for (int& coin : coins) {
        cin >> coin;
    }
    int amount;
    cin >> amount;

    // fewest[x] is the fewest coins that add up to exactly x.
    int impossible = amount + 1;  // More coins than any real answer can have.
    vector<int> fewest(amount + 1, impossible);
    fewest[0] = 0;
    for (int coin : coins) {
        // Going upward lets fewest[x - coin] use this coin already, so it can be used many times.
        // A huge coin skips the loop, and is never added to anything, so nothing overflows.
        for (int x = coin; x <= amount; x++) {
            fewest[x] = min(fewest[x], fewest[x - coin] + 1);
        }
    }
    cout << (fewest[amount] == impossible ? -1 : fewest[amount]) << '\n';
    return 0;
}
