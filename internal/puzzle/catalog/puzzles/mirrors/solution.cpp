// 0-1 BFS on states (cell, direction): going straight is free, and a turn costs one mirror.
#include <algorithm>
#include <deque>
#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

const int INF = 1000000000;

// Clockwise from up, so a turn changes the direction by one either way.
const int DR[4] = {-1, 0, 1, 0};
const int DC[4] = {0, 1, 0, -1};

struct Beam {
    int r;
    int c;
    int dir;
};

int main() {
    int w, h;
    cin >> w >> h;
    vector<string> g(h);
    vector<pair<int, int>> ends;
    for (int r = 0; r < h; r++) {
        cin >> g[r];
        for (int c = 0; c < w; c++) {
            if (g[r][c] == 'C') {
                ends.push_back({r, c});
            }
        }
    }
    auto [startRow, startCol] = ends[0];
    auto [goalRow, goalCol] = ends[1];

    vector<vector<vector<int>>> dist(h, vector<vector<int>>(w, vector<int>(4, INF)));
    deque<Beam> pending;
    for (int dir = 0; dir < 4; dir++) {  // The first direction is free to choose.
        dist[startRow][startCol][dir] = 0;
        pending.push_back({startRow, startCol, dir});
    }
    while (!pending.empty()) {
        auto [r, c, dir] = pending.front();
        pending.pop_front();
        for (int nextDir : {dir, (dir + 1) % 4, (dir + 3) % 4}) {
            int nr = r + DR[nextDir];
            int nc = c + DC[nextDir];
            if (nr < 0 || nr >= h || nc < 0 || nc >= w || g[nr][nc] == '*') {
                continue;
            }
            int cost = nextDir == dir ? 0 : 1;
            if (dist[r][c][dir] + cost >= dist[nr][nc][nextDir]) {
                continue;
            }
            dist[nr][nc][nextDir] = dist[r][c][dir] + cost;
            if (cost == 0) {
                pending.push_front({nr, nc, nextDir});
            } else {
                pending.push_back({nr, nc, nextDir});
            }
        }
    }

    const vector<int>& arrivals = dist[goalRow][goalCol];
    cout << *min_element(arrivals.begin(), arrivals.end()) << '\n';
    return 0;
}
