// Breadth-first search from every office, adding up its distances to all the others.
#include <iostream>
#include <limits>
#include <queue>
#include <set>
#include <vector>
using namespace std;

int tokensFrom(const vector<set<int>>& tubes, int start) {
    vector<int> tokens(tubes.size(), -1);
    queue<int> waiting;
    tokens[start] = 0;
    waiting.push(start);
    int total = 0;
    while (!waiting.empty()) {
        int office = waiting.front();
        waiting.pop();
        total += tokens[office];
        for (int next : tubes[office]) {
            if (tokens[next] == -1) {
                tokens[next] = tokens[office] + 1;
                waiting.push(next);
            }
        }
    }
    return total;
}

int main() {
    int n, m;
    cin >> n >> m;
    // Sets drop the repeated tubes, which every search would otherwise look at again.
    vector<set<int>> tubes(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        tubes[a].insert(b);
        tubes[b].insert(a);
    }

    int bestOffice = 0;
    int fewest = numeric_limits<int>::max();
    for (int office = 1; office <= n; office++) {
        int total = tokensFrom(tubes, office);
        // Only a smaller total takes over, so a tie goes to the lowest number.
        if (total < fewest) {
            fewest = total;
            bestOffice = office;
        }
    }
    cout << bestOffice << '\n';
}
