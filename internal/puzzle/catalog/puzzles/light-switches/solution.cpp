// One breadth-first search: a room is entered once it is both lit and beside a visited room, in either order.
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

using Cell = pair<int, int>;

const Cell STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

struct Room {
    vector<Cell> switches;
    bool lit = false;
    bool besideVisited = false;
    bool visited = false;
};

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    // A frame of rooms that are never lit saves checking the bounds.
    vector<vector<Room>> rooms(n + 2, vector<Room>(n + 2));
    for (int i = 0; i < m; i++) {
        int row, col, litRow, litCol;
        cin >> row >> col >> litRow >> litCol;
        rooms[row][col].switches.push_back({litRow, litCol});
    }

    queue<Cell> waiting;
    auto enterIfReady = [&](int row, int col) {
        Room& room = rooms[row][col];
        if (room.lit && room.besideVisited && !room.visited) {
            room.visited = true;
            waiting.push({row, col});
        }
    };

    rooms[1][1].lit = true;
    rooms[1][1].visited = true;
    waiting.push({1, 1});
    int litRooms = 1;
    while (!waiting.empty()) {
        auto [row, col] = waiting.front();
        waiting.pop();
        for (auto [r, c] : rooms[row][col].switches) {
            if (!rooms[r][c].lit) {
                rooms[r][c].lit = true;
                litRooms++;
                enterIfReady(r, c);
            }
        }
        for (auto [down, across] : STEPS) {
            rooms[row + down][col + across].besideVisited = true;
            enterIfReady(row + down, col + across);
        }
    }
    cout << litRooms << '\n';
}
