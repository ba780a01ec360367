// Dynamic programming, with a monotonic deque for the best of the last d totals.
#include <deque>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, d;
    cin >> n >> d;
    vector<int> score(n);
    for (int& value : score) {
        cin >> value;
    }

    // No total is further than 10^9 from zero, so an int is enough.
    vector<int> best(n);
    best[0] = score[0];
    // The squares still worth hopping from, oldest first; their totals decrease.
    deque<int> candidates = {0};
    for (int square = 1; square < n; square++) {
        if (candidates.front() < square - d) {
            candidates.pop_front();
        }
        best[square] = best[candidates.front()] + score[square];
        // An older square with no greater total will never be the better choice again.
        while (!candidates.empty() && best[candidates.back()] <= best[square]) {
            candidates.pop_back();
        }
        candidates.push_back(square);
    }
    cout << best[n - 1] << '\n';
}
