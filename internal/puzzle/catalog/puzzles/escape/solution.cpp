// BFS over the numbers on the display, going no further once the presses are used up.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int LARGEST = 99999;
const int UNSEEN = -1;

// The numbers that one press can make from x.
vector<int> moves(int x) {
    vector<int> results;
    if (x < LARGEST) {
        results.push_back(x + 1);
    }
    int doubled = 2 * x;
    if (x > 0 && doubled <= LARGEST) {  // The limit applies before the digit is lowered.
        // Lowering the leading digit means subtracting its place value.
        int place = 1;
        while (place * 10 <= doubled) {
            place *= 10;
        }
        results.push_back(doubled - place);
    }
    return results;
}

int main() {
    int s, presses, t;
    cin >> s >> presses >> t;

    vector<int> dist(LARGEST + 1, UNSEEN);
    queue<int> pending;
    dist[s] = 0;
    pending.push(s);
    while (!pending.empty()) {
        int x = pending.front();
        pending.pop();
        if (x == t) {
            break;
        }
        if (dist[x] == presses) {
            continue;  // The battery is flat.
        }
        for (int next : moves(x)) {
            if (dist[next] == UNSEEN) {
                dist[next] = dist[x] + 1;
                pending.push(next);
            }
        }
    }

    if (dist[t] == UNSEEN) {
        cout << "ANG\n";
    } else {
        cout << dist[t] << '\n';
    }
    return 0;
}
