// Dynamic programming from the lowest stack to the highest: the most stacks visited from each.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

int main() {
    int n, d;
    cin >> n >> d;
    vector<int> height(n);
    for (int& value : height) {
        cin >> value;
    }

    // Every jump goes down, so in this order the stack landed on is always finished already.
    vector<int> order(n);
    iota(order.begin(), order.end(), 0);
    sort(order.begin(), order.end(), [&](int a, int b) { return height[a] < height[b]; });

    vector<int> most(n, 1);
    for (int from : order) {
        for (int direction : {-1, 1}) {
            for (int length = 1; length <= d; length++) {
                int to = from + direction * length;
                // A stack that is not lower also blocks all those beyond it.
                if (to < 0 || to >= n || height[to] >= height[from]) {
                    break;
                }
                most[from] = max(most[from], most[to] + 1);
            }
        }
    }
    cout << *max_element(most.begin(), most.end()) << '\n';
}
