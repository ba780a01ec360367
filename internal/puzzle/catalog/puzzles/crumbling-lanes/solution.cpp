// Breadth-first search over (bridge, place). Arriving sooner is never worse, so only the first arrival matters.
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>
using namespace std;

bool canCross(const vector<string>& lanes, int n, int k) {
    vector<vector<int>> seconds(2, vector<int>(n, -1));
    queue<pair<int, int>> waiting;
    seconds[0][0] = 0;
    waiting.push({0, 0});
    while (!waiting.empty()) {
        auto [lane, place] = waiting.front();
        waiting.pop();
        int arrival = seconds[lane][place] + 1;
        const pair<int, int> moves[] = {{lane, place + 1}, {lane, place - 1}, {1 - lane, place + k}};
        for (auto [nextLane, nextPlace] : moves) {
            if (nextPlace >= n) {
                return true;
            }
            // Places count from 0 here, so after t moves all those below t have fallen.
            if (nextPlace < arrival) {
                continue;
            }
            if (lanes[nextLane][nextPlace] == '1' && seconds[nextLane][nextPlace] == -1) {
                seconds[nextLane][nextPlace] = arrival;
                waiting.push({nextLane, nextPlace});
            }
        }
    }
    return false;
}

int main() {
    int n, k;
    cin >> n >> k;
    vector<string> lanes(2);
    cin >> lanes[0] >> lanes[1];
    cout << (canCross(lanes, n, k) ? 1 : 0) << '\n';
}
