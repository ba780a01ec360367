// 0-1 BFS: a free teleport goes to the front of the deque, and a one-second walk to the back.
#include <algorithm>
#include <deque>
#include <iostream>
#include <vector>
using namespace std;

const int INF = 1000000000;

int main() {
    int s, t;
    cin >> s >> t;

    // Above both s and t the only way is to walk back, so one teleport past them is enough.
    int limit = 2 * max(s, t);
    vector<int> time(limit + 1, INF);
    deque<int> pending;
    time[s] = 0;
    pending.push_back(s);
    while (!pending.empty()) {
        int x = pending.front();
        pending.pop_front();
        if (x == t) {
            break;  // A time is final when the room leaves the deque, not when it enters.
        }
        if (2 * x <= limit && time[x] < time[2 * x]) {
            time[2 * x] = time[x];
            pending.push_front(2 * x);
        }
        for (int y : {x - 1, x + 1}) {
            // Compare times, not visits: a room first reached on foot may yet be reached for free.
            if (y >= 0 && y <= limit && time[x] + 1 < time[y]) {
                time[y] = time[x] + 1;
                pending.push_back(y);
            }
        }
    }
    cout << time[t] << '\n';
    return 0;
}
