// Breadth-first search over (parity of the time, position), a second at a time, as the cat runs.
// The robot can step away and back, so where it can be at one time, it can also be two seconds later.
#include <iostream>
#include <vector>
using namespace std;

const int LAST = 500000;

int earliestCatch(int robot, int cat) {
    vector<vector<bool>> reached(2, vector<bool>(LAST + 1, false));
    reached[0][robot] = true;
    vector<int> frontier = {robot};
    int seconds = 0;
    // The cat may still run onto a reached position after the frontier has emptied.
    while (cat <= LAST) {
        if (reached[seconds % 2][cat]) {
            return seconds;
        }
        seconds++;
        cat += seconds;
        vector<bool>& reachedNow = reached[seconds % 2];
        vector<int> nextFrontier;
        for (int position : frontier) {
            for (int next : {position - 1, position + 1, 2 * position}) {
                if (next >= 0 && next <= LAST && !reachedNow[next]) {
                    reachedNow[next] = true;
                    nextFrontier.push_back(next);
                }
            }
        }
        frontier.swap(nextFrontier);
    }
    return -1;
}

int main() {
    int s, t;
    cin >> s >> t;
    cout << earliestCatch(s, t) << '\n';
}
