// Two searches: in a tree, the room farthest from any room is one end of a longest route.
#include <algorithm>
#include <iostream>
#include <stack>
#include <vector>
using namespace std;

struct Tunnel {
    int to;
    int length;
};

// There is only one route to each room, so any order of search gives the right distances.
vector<int> distancesFrom(const vector<vector<Tunnel>>& tunnels, int start) {
    vector<int> metres(tunnels.size(), -1);
    stack<int> waiting;
    metres[start] = 0;
    waiting.push(start);
    while (!waiting.empty()) {
        int room = waiting.top();
        waiting.pop();
        for (const Tunnel& tunnel : tunnels[room]) {
            if (metres[tunnel.to] == -1) {
                metres[tunnel.to] = metres[room] + tunnel.length;
                waiting.push(tunnel.to);
            }
        }
    }
    return metres;
}

int main() {
    int n;
    cin >> n;
    vector<vector<Tunnel>> tunnels(n + 1);
    for (int i = 0; i < n - 1; i++) {
        int parent, child, length;
        cin >> parent >> child >> length;
        tunnels[parent].push_back({child, length});
        tunnels[child].push_back({parent, length});
    }

    vector<int> fromFirst = distancesFrom(tunnels, 1);
    int farthest = max_element(fromFirst.begin(), fromFirst.end()) - fromFirst.begin();
    vector<int> fromFarthest = distancesFrom(tunnels, farthest);
    cout << *max_element(fromFarthest.begin(), fromFarthest.end()) << '\n';
}
