// BFS over the squares: one move is a roll together with the ladder or snake that it lands on.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int GOAL = 100;
const int UNSEEN = -1;

int main() {
    // Where a turn ends after landing on each square. Ladders and snakes work alike.
    vector<int> ends_on(GOAL + 1);
    for (int square = 1; square <= GOAL; square++) {
        ends_on[square] = square;
    }
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n + m; i++) {
        int u, v;
        cin >> u >> v;
        ends_on[u] = v;
    }

    vector<int> rolls(GOAL + 1, UNSEEN);
    queue<int> pending;
    rolls[1] = 0;
    pending.push(1);
    while (!pending.empty()) {
        int square = pending.front();
        pending.pop();
        for (int die = 1; die <= 6 && square + die <= GOAL; die++) {
            int next = ends_on[square + die];
            if (rolls[next] == UNSEEN) {
                rolls[next] = rolls[square] + 1;
                pending.push(next);
            }
        }
    }
    cout << rolls[GOAL] << '\n';
    return 0;
}
