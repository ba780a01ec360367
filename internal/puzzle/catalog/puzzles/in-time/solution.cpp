// Floyd-Warshall once, after which each question is one look at the table.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, questions;
    cin >> n >> questions;
    vector<vector<int>> seconds(n, vector<int>(n));
    for (vector<int>& line : seconds) {
        for (int& entry : line) {
            cin >> entry;
        }
    }

    for (int via = 0; via < n; via++) {
        const vector<int>& fromVia = seconds[via];
        for (vector<int>& fromHere : seconds) {
            // The innermost loop runs 125 million times, so what it does not change is looked up first.
            int toVia = fromHere[via];
            for (int to = 0; to < n; to++) {
                fromHere[to] = min(fromHere[to], toVia + fromVia[to]);
            }
        }
    }

    for (int i = 0; i < questions; i++) {
        int from, to, limit;
        cin >> from >> to >> limit;
        bool inTime = seconds[from - 1][to - 1] <= limit;
        cout << (inTime ? "Enjoy other party" : "Stay here") << '\n';
    }
}
