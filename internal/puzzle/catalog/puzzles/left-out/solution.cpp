// Peel off the families whose home nobody remaining has picked; only the rings are never peeled.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int countLeftOut(const vector<int>& pick, int n) {
    vector<int> pickedBy(n + 1, 0);
    for (int family = 1; family <= n; family++) {
        pickedBy[pick[family]]++;
    }
    queue<int> waiting;
    for (int family = 1; family <= n; family++) {
        if (pickedBy[family] == 0) {
            waiting.push(family);
        }
    }

    int leftOut = 0;
    while (!waiting.empty()) {
        int family = waiting.front();
        waiting.pop();
        leftOut++;
        // This family is in no ring, so its pick no longer counts.
        int home = pick[family];
        pickedBy[home]--;
        if (pickedBy[home] == 0) {
            waiting.push(home);
        }
    }
    return leftOut;
}

int main() {
    ios::sync_with_stdio(false);
    int years;
    cin >> years;
    for (int year = 0; year < years; year++) {
        int n;
        cin >> n;
        vector<int> pick(n + 1);
        for (int family = 1; family <= n; family++) {
            cin >> pick[family];
        }
        cout << countLeftOut(pick, n) << '\n';
    }
}
