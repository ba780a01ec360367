// Depth-first search with a stack, and breadth-first search, both over sorted lists of neighbours.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Graph = vector<vector<int>>;

vector<int> depthFirstOrder(const Graph& neighbours, int start) {
    vector<bool> seen(neighbours.size(), false);
    vector<int> order;
    vector<int> waiting = {start};
    while (!waiting.empty()) {
        int chamber = waiting.back();
        waiting.pop_back();
        // A chamber is marked when it is entered, not when it is stacked: a deeper way in may come first.
        if (seen[chamber]) {
            continue;
        }
        seen[chamber] = true;
        order.push_back(chamber);
        // Stacking them in reverse leaves the lowest number on top.
        waiting.insert(waiting.end(), neighbours[chamber].rbegin(), neighbours[chamber].rend());
    }
    return order;
}

vector<int> breadthFirstOrder(const Graph& neighbours, int start) {
    vector<bool> seen(neighbours.size(), false);
    seen[start] = true;
    // The list itself serves as the queue.
    vector<int> order = {start};
    for (size_t read = 0; read < order.size(); read++) {
        int chamber = order[read];
        for (int next : neighbours[chamber]) {
            if (!seen[next]) {
                seen[next] = true;
                order.push_back(next);
            }
        }
    }
    return order;
}

void printLine(const vector<int>& order) {
    for (size_t i = 0; i < order.size(); i++) {
        cout << (i == 0 ? "" : " ") << order[i];
    }
    cout << '\n';
}

int main() {
    int n, m, start;
    cin >> n >> m >> start;
    Graph neighbours(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b;
        cin >> a >> b;
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }
    for (vector<int>& list : neighbours) {
        sort(list.begin(), list.end());
    }
    printLine(depthFirstOrder(neighbours, start));
    printLine(breadthFirstOrder(neighbours, start));
}
