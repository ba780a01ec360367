// Breadth-first search over the 10,000 settings of the lock.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int SETTINGS = 10000;

int fewestClicks(const vector<bool>& jams, int target) {
    if (jams[0]) {
        return -1;
    }
    vector<int> clicks(SETTINGS, -1);
    queue<int> waiting;
    clicks[0] = 0;
    waiting.push(0);
    while (!waiting.empty()) {
        int setting = waiting.front();
        waiting.pop();
        for (int place : {1, 10, 100, 1000}) {
            int digit = setting / place % 10;
            // Nine clicks up end where one click down does.
            for (int turn : {1, 9}) {
                int newDigit = (digit + turn) % 10;
                int next = setting + (newDigit - digit) * place;
                if (!jams[next] && clicks[next] == -1) {
                    clicks[next] = clicks[setting] + 1;
                    waiting.push(next);
                }
            }
        }
    }
    return clicks[target];
}

int main() {
    int n;
    cin >> n;
    // A setting is read as a decimal number, so 0902 is 902.
    vector<bool> jams(SETTINGS, false);
    for (int i = 0; i < n; i++) {
        int setting;
        cin >> setting;
        jams[setting] = true;
    }
    int target;
    cin >> target;
    cout << fewestClicks(jams, target) << '\n';
}
