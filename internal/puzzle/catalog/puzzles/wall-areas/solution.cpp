// Flood fill each room once, and add its area to every wall that it touches.
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

using Cell = pair<int, int>;

const Cell STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

struct Room {
    int area = 0;
    vector<Cell> walls;
};

Room exploreRoom(const vector<string>& plan, vector<vector<bool>>& seen, Cell start) {
    int n = plan.size();
    int m = plan[0].size();
    Room room;
    queue<Cell> waiting;
    seen[start.first][start.second] = true;
    waiting.push(start);
    while (!waiting.empty()) {
        auto [row, col] = waiting.front();
        waiting.pop();
        room.area++;
        for (auto [down, across] : STEPS) {
            int r = row + down;
            int c = col + across;
            if (r < 0 || r >= n || c < 0 || c >= m || seen[r][c]) {
                continue;
            }
            // Walls are marked too, so one that touches the room on several sides is listed only once.
            seen[r][c] = true;
            if (plan[r][c] == '1') {
                room.walls.push_back({r, c});
            } else {
                waiting.push({r, c});
            }
        }
    }
    // The same walls may touch other rooms, so their marks come off again.
    for (auto [row, col] : room.walls) {
        seen[row][col] = false;
    }
    return room;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<string> plan(n);
    // A wall starts at 1, for its own cell, and the floor stays at 0.
    vector<vector<int>> answer(n, vector<int>(m));
    for (int row = 0; row < n; row++) {
        cin >> plan[row];
        for (int col = 0; col < m; col++) {
            answer[row][col] = plan[row][col] - '0';
        }
    }

    vector<vector<bool>> seen(n, vector<bool>(m, false));
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < m; col++) {
            if (plan[row][col] == '0' && !seen[row][col]) {
                Room room = exploreRoom(plan, seen, {row, col});
                for (auto [r, c] : room.walls) {
                    answer[r][c] += room.area;
                }
            }
        }
    }

    for (const vector<int>& areas : answer) {
        string line;
        for (int area : areas) {
            line += static_cast<char>('0' + area % 10);
        }
        cout << line << '\n';
    }
}
