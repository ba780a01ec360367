// Two searches take turns, and neither starts over: one melts a layer of ice each night,
// and the other moves the boat on from the ice that stopped it the day before.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// The pond is one string, row after row, inside a frame that saves checking the bounds.
const char BANK = '#';
const char ICE = 'X';
const char WATER = '.';
const char BOAT = 'L';

// Melts the ice beside the newest water, and returns the cells that melted.
vector<int> melt(string& pond, int width, const vector<int>& fresh) {
    vector<int> melted;
    for (int cell : fresh) {
        for (int next : {cell - width, cell + width, cell - 1, cell + 1}) {
            if (pond[next] == ICE) {
                pond[next] = WATER;
                melted.push_back(next);
            }
        }
    }
    return melted;
}

// Floods the water from the waiting cells, and returns the ice in the way.
// That ice touches water, so it will all have melted by tomorrow.
vector<int> pedal(const string& pond, int width, vector<bool>& seen, vector<int> waiting) {
    vector<int> blocked;
    while (!waiting.empty()) {
        int cell = waiting.back();
        waiting.pop_back();
        for (int next : {cell - width, cell + width, cell - 1, cell + 1}) {
            if (pond[next] == BANK || seen[next]) {
                continue;
            }
            seen[next] = true;
            if (pond[next] == ICE) {
                blocked.push_back(next);
            } else {
                waiting.push_back(next);
            }
        }
    }
    return blocked;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    int width = m + 2;
    string pond(width, BANK);
    for (int row = 0; row < n; row++) {
        string line;
        cin >> line;
        pond += BANK + line + BANK;
    }
    pond += string(width, BANK);

    // The boats float on water, so their cells melt ice too.
    vector<int> fresh;
    for (size_t cell = 0; cell < pond.size(); cell++) {
        if (pond[cell] == WATER || pond[cell] == BOAT) {
            fresh.push_back(cell);
        }
    }

    int start = pond.find(BOAT);
    int goal = pond.rfind(BOAT);
    vector<bool> seen(pond.size(), false);
    seen[start] = true;
    vector<int> blocked = pedal(pond, width, seen, {start});
    int nights = 0;
    while (!seen[goal]) {
        fresh = melt(pond, width, fresh);
        nights++;
        blocked = pedal(pond, width, seen, blocked);
    }
    cout << nights << '\n';
}
