// Depth-first search with backtracking from every island, stopping at the first tour of five.
#include <iostream>
#include <vector>
using namespace std;

const int TOUR_LENGTH = 5;

// Says whether the tour can be finished, given that this island is stop number `stops` on it.
bool canFinish(const vector<vector<int>>& ferries, vector<char>& onTour, int island, int stops) {
    if (stops == TOUR_LENGTH) {
        return true;
    }
    onTour[island] = true;
    for (int next : ferries[island]) {
        if (!onTour[next] && canFinish(ferries, onTour, next, stops + 1)) {
            return true;
        }
    }
    // Another tour may need this island, so the mark is taken off again.
    onTour[island] = false;
    return false;
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> ferries(n);
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        ferries[a].push_back(b);
        ferries[b].push_back(a);
    }

    vector<char> onTour(n, false);
    bool found = false;
    for (int start = 0; start < n && !found; start++) {
        found = canFinish(ferries, onTour, start, 1);
    }
    cout << (found ? 1 : 0) << '\n';
}
