// BFS on states (icons on the card, icons on the clipboard).
#include <iostream>
#include <map>
#include <queue>
#include <utility>
using namespace std;

using State = pair<int, int>;

int fewestOperations(int s) {
    // One copy and s - 1 pastes always work, so there is no time to delete back down from above 2 * s.
    int limit = 2 * s;
    map<State, int> dist;  // Only a small part of all the states is ever met.
    queue<State> pending;
    State start = {1, 0};
    dist[start] = 0;
    pending.push(start);
    while (!pending.empty()) {
        auto [page, held] = pending.front();
        pending.pop();
        int operations = dist[{page, held}];
        if (page == s) {
            return operations;
        }
        State copied = {page, page};
        State pasted = {page + held, held};
        State deleted = {page - 1, held};
        for (State next : {copied, pasted, deleted}) {
            if (next.first >= 0 && next.first <= limit && dist.count(next) == 0) {
                dist[next] = operations + 1;
                pending.push(next);
            }
        }
    }
    return -1;  // Not reached: every count can be made.
}

int main() {
    int s;
    cin >> s;
    cout << fewestOperations(s) << '\n';
    return 0;
}
