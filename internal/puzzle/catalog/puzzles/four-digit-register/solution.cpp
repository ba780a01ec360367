// BFS over the register's values, noting how each was reached; then follow the notes back from t.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int VALUES = 10000;
const int UNSEEN = -1;

struct Edge {
    char letter;
    int to;
};

int execute(char letter, int x) {
    if (letter == 'D') {
        return 2 * x % VALUES;
    }
    if (letter == 'S') {
        return x == 0 ? VALUES - 1 : x - 1;
    }
    // Rotating by arithmetic takes care of the leading zeros.
    if (letter == 'L') {
        return x % 1000 * 10 + x / 1000;
    }
    return x % 10 * 1000 + x / 10;
}

string shortestCommands(const vector<vector<Edge>>& graph, int s, int t) {
    // One letter for each value is much cheaper than a whole string for each.
    vector<int> parent(VALUES, UNSEEN);
    vector<char> command(VALUES);
    queue<int> pending;
    parent[s] = s;
    pending.push(s);
    while (parent[t] == UNSEEN) {  // S alone reaches every value, so this ends.
        int x = pending.front();
        pending.pop();
        for (auto [letter, y] : graph[x]) {
            if (parent[y] == UNSEEN) {
                parent[y] = x;
                command[y] = letter;
                pending.push(y);
            }
        }
    }

    string commands;
    for (int x = t; x != s; x = parent[x]) {
        commands += command[x];
    }
    reverse(commands.begin(), commands.end());
    return commands;
}

int main() {
    // The graph is the same in every case, so build it once.
    vector<vector<Edge>> graph(VALUES);
    for (int x = 0; x < VALUES; x++) {
        for (char letter : {'D', 'S', 'L', 'R'}) {
            graph[x].push_back({letter, execute(letter, x)});
        }
    }

    int cases;
    cin >> cases;
    for (int i = 0; i < cases; i++) {
        int s, t;
        cin >> s >> t;
        cout << shortestCommands(graph, s, t) << '\n';
    }
    return 0;
}
