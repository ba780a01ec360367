// Bellman-Ford in rounds gives the least toll for each number of canals; a rise is paid once per canal.
#include <iostream>
#include <vector>
using namespace std;

// Every real total fits in an int: 999 canals cost at most 301,000 each.
const int UNREACHED = 1000000000;

struct Canal {
    int to;
    int toll;
};

struct Route {
    int canals;
    int toll;
};

// The routes worth keeping: each is cheaper, before any rise, than all those with fewer canals.
vector<Route> usefulRoutes(const vector<vector<Canal>>& canals, int n, int s, int t) {
    vector<Route> routes;
    vector<int> cheapest(n + 1, UNREACHED);
    cheapest[s] = 0;
    // Only a town that became cheaper in the last round has anything new to offer.
    vector<int> improved = {s};
    for (int used = 1; !improved.empty(); used++) {
        // Reading from a copy keeps one round from adding two canals to a route.
        vector<int> before = cheapest;
        for (int town : improved) {
            for (const Canal& canal : canals[town]) {
                int total = before[town] + canal.toll;
                if (total < cheapest[canal.to]) {
                    cheapest[canal.to] = total;
                }
            }
        }
        improved.clear();
        for (int town = 1; town <= n; town++) {
            if (cheapest[town] < before[town]) {
                improved.push_back(town);
            }
        }
        if (cheapest[t] < before[t]) {
            routes.push_back({used, cheapest[t]});
        }
    }
    return routes;
}

// Also drops the routes with more canals than the winner: they rise faster, so they will never win again.
int leastToll(vector<Route>& routes, int risen) {
    int least = UNREACHED;
    size_t winner = 0;
    for (size_t i = 0; i < routes.size(); i++) {
        int total = routes[i].toll + routes[i].canals * risen;
        if (total < least) {
            least = total;
            winner = i;
        }
    }
    routes.resize(winner + 1);
    return least;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m, k, s, t;
    cin >> n >> m >> k >> s >> t;
    vector<vector<Canal>> canals(n + 1);
    for (int i = 0; i < m; i++) {
        int a, b, toll;
        cin >> a >> b >> toll;
        canals[a].push_back({b, toll});
        canals[b].push_back({a, toll});
    }

    vector<Route> routes = usefulRoutes(canals, n, s, t);
    int risen = 0;
    cout << leastToll(routes, risen) << '\n';
    for (int year = 0; year < k; year++) {
        int rise;
        cin >> rise;
        risen += rise;
        cout << leastToll(routes, risen) << '\n';
    }
}
