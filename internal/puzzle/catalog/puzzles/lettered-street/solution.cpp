// Dynamic programming from left to right: a block's own letter tells which letter must come next.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int INF = 1000000000;

char letterAfter(char letter) {
    if (letter == 'B') {
        return 'O';
    }
    if (letter == 'O') {
        return 'J';
    }
    return 'B';
}

int main() {
    int n;
    string s;
    cin >> n >> s;

    // cost[i] is the least energy to land on block i.
    vector<int> cost(n, INF);
    cost[0] = 0;
    for (int i = 0; i < n; i++) {
        if (cost[i] == INF) {
            continue;
        }
        // The nearest block with the right letter is not always the best, so try them all.
        for (int j = i + 1; j < n; j++) {
            if (s[j] == letterAfter(s[i])) {
                cost[j] = min(cost[j], cost[i] + (j - i) * (j - i));
            }
        }
    }
    cout << (cost[n - 1] == INF ? -1 : cost[n - 1]) << '\n';
    return 0;
}
