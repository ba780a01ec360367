// Dynamic programming over amounts: try each coin as the last one put in.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, amount;
    cin >> n >> amount;
    vector<int> coins(n);
    for (int& coin : coins) {
        cin >> coin;
    }

    // fewest[x] is the fewest coins that add up to exactly x.
    int impossible = amount + 1;  // More coins than any real answer can have.
    vector<int> fewest(amount + 1, impossible);
    fewest[0] = 0;
    for (int x = 1; x <= amount; x++) {
        for (int coin : coins) {
            if (coin <= x) {
                fewest[x] = min(fewest[x], fewest[x - coin] + 1);
            }
        }
    }
    cout << (fewest[amount] == impossible ? -1 : fewest[amount]) << '\n';
    return 0;
}
