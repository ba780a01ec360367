// BFS second by second: the fire spreads first, and then the person moves.
#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const char OUTSIDE = ' ';
const int TRAPPED = -1;
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

using Cell = pair<int, int>;

// Moves a front one step onto free floor, marks the new cells, and returns them.
// The fire need not enter a cell that the person has reached: from behind it can never overtake.
vector<Cell> spread(vector<string>& plan, const vector<Cell>& front, char mark) {
    vector<Cell> next;
    for (auto [r, c] : front) {
        for (int dir = 0; dir < 4; dir++) {
            int nr = r + DR[dir];
            int nc = c + DC[dir];
            if (plan[nr][nc] == '.') {
                plan[nr][nc] = mark;
                next.push_back({nr, nc});
            }
        }
    }
    return next;
}

bool touchesOutside(const vector<string>& plan, const vector<Cell>& front) {
    for (auto [r, c] : front) {
        for (int dir = 0; dir < 4; dir++) {
            if (plan[r + DR[dir]][c + DC[dir]] == OUTSIDE) {
                return true;
            }
        }
    }
    return false;
}

int escapeTime(vector<string>& plan) {
    int h = plan.size();
    int w = plan[0].size();
    vector<Cell> fire;
    vector<Cell> person;
    for (int r = 0; r < h; r++) {
        for (int c = 0; c < w; c++) {
            if (plan[r][c] == '*') {
                fire.push_back({r, c});
            } else if (plan[r][c] == '@') {
                person.push_back({r, c});
            }
        }
    }
    for (int seconds = 1; !person.empty(); seconds++) {
        if (touchesOutside(plan, person)) {
            return seconds;  // This second is spent stepping outside.
        }
        fire = spread(plan, fire, '*');
        person = spread(plan, person, '@');
    }
    return TRAPPED;
}

int main() {
    ios::sync_with_stdio(false);

    int cases;
    cin >> cases;
    for (int i = 0; i < cases; i++) {
        int w, h;
        cin >> w >> h;
        // A border stands for the outside, and spares any bounds check.
        vector<string> plan(h + 2, string(w + 2, OUTSIDE));
        for (int r = 1; r <= h; r++) {
            string row;
            cin >> row;
            plan[r].replace(1, w, row);
        }
        int seconds = escapeTime(plan);
        if (seconds == TRAPPED) {
            cout << "IMPOSSIBLE\n";
        } else {
            cout << seconds << '\n';
        }
    }
    return 0;
}
