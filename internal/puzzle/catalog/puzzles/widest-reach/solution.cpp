// Strongly connected components by Kosaraju's algorithm, then a bitset of the stations that each one reaches.
#include <algorithm>
#include <bitset>
#include <iostream>
#include <vector>
using namespace std;

const int MOST_STATIONS = 10000;

using Graph = vector<vector<int>>;
using Stations = bitset<MOST_STATIONS + 1>;

// The stations in the order in which a depth-first search finishes with them.
vector<int> finishingOrder(const Graph& edges, int n) {
    vector<int> order;
    vector<bool> seen(n + 1, false);
    vector<size_t> tried(n + 1, 0);
    for (int start = 1; start <= n; start++) {
        if (seen[start]) {
            continue;
        }
        seen[start] = true;
        vector<int> path = {start};
        while (!path.empty()) {
            int station = path.back();
            if (tried[station] == edges[station].size()) {
                order.push_back(station);
                path.pop_back();
                continue;
            }
            int next = edges[station][tried[station]];
            tried[station]++;
            if (!seen[next]) {
                seen[next] = true;
                path.push_back(next);
            }
        }
    }
    return order;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    Graph listeners(n + 1);
    Graph sources(n + 1);
    for (int i = 0; i < m; i++) {
        int listener, source;
        cin >> listener >> source;
        listeners[source].push_back(listener);
        sources[listener].push_back(source);
    }

    // In this order, a component is found only after all the others that its news reaches.
    vector<int> order = finishingOrder(sources, n);
    reverse(order.begin(), order.end());

    vector<int> component(n + 1, -1);
    vector<Stations> reach;
    for (int start : order) {
        if (component[start] != -1) {
            continue;
        }
        int label = reach.size();
        Stations reached;
        component[start] = label;
        vector<int> waiting = {start};
        while (!waiting.empty()) {
            int station = waiting.back();
            waiting.pop_back();
            reached[station] = true;
            for (int next : listeners[station]) {
                if (component[next] == -1) {
                    component[next] = label;
                    waiting.push_back(next);
                } else if (component[next] != label) {
                    reached |= reach[component[next]];
                }
            }
        }
        reach.push_back(reached);
    }

    vector<int> audience(n + 1, 0);
    for (int station = 1; station <= n; station++) {
        audience[station] = reach[component[station]].count();
    }
    int widest = *max_element(audience.begin(), audience.end());
    const char* separator = "";
    for (int station = 1; station <= n; station++) {
        if (audience[station] == widest) {
            cout << separator << station;
            separator = " ";
        }
    }
    cout << '\n';
}
