// Count the connected components: a search with a stack from each hut that no earlier search has reached.
#include <iostream>
#include <stack>
#include <vector>
using namespace std;

void markNetwork(const vector<vector<int>>& linked, vector<bool>& seen, int start) {
    int n = linked.size();
    stack<int> waiting;
    seen[start] = true;
    waiting.push(start);
    while (!waiting.empty()) {
        int hut = waiting.top();
        waiting.pop();
        // The hut's row of the table lists its neighbours.
        for (int other = 0; other < n; other++) {
            if (linked[hut][other] == 1 && !seen[other]) {
                seen[other] = true;
                waiting.push(other);
            }
        }
    }
}

int main() {
    int n;
    cin >> n;
    vector<vector<int>> linked(n, vector<int>(n));
    for (vector<int>& line : linked) {
        for (int& entry : line) {
            cin >> entry;
        }
    }

    vector<bool> seen(n, false);
    int networks = 0;
    for (int hut = 0; hut < n; hut++) {
        if (!seen[hut]) {
            markNetwork(linked, seen, hut);
            networks++;
        }
    }
    cout << networks << '\n';
}
