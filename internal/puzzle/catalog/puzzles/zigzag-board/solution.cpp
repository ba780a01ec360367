// Unroll the board into one line in the order of its numbers, then run BFS over the squares.
#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int NO_TUNNEL = -1;
const int UNSEEN = -1;  // Also the answer when the last square cannot be reached.

int main() {
    int n;
    cin >> n;
    vector<vector<int>> board(n, vector<int>(n));
    for (vector<int>& row : board) {
        for (int& cell : row) {
            cin >> cell;
        }
    }

    vector<int> link = {NO_TUNNEL};  // There is no square 0.
    for (int fromBottom = 0; fromBottom < n; fromBottom++) {
        vector<int> row = board[n - 1 - fromBottom];
        if (fromBottom % 2 == 1) {
            reverse(row.begin(), row.end());
        }
        link.insert(link.end(), row.begin(), row.end());
    }

    int goal = n * n;
    vector<int> rolls(goal + 1, UNSEEN);
    queue<int> pending;
    rolls[1] = 0;
    pending.push(1);
    while (!pending.empty()) {
        int square = pending.front();
        pending.pop();
        for (int die = 1; die <= 6 && square + die <= goal; die++) {
            int landed = square + die;
            int next = link[landed] == NO_TUNNEL ? landed : link[landed];
            // Mark only the square where the turn ends, never the mouth of the tunnel.
            if (rolls[next] == UNSEEN) {
                rolls[next] = rolls[square] + 1;
                pending.push(next);
            }
        }
    }
    cout << rolls[goal] << '\n';
    return 0;
}
