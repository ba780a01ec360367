// Union-find: open the walkways from the strongest down, until s and t are joined.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <vector>
using namespace std;

struct Walkway {
    int a;
    int b;
    int bears;
};

int findLeader(vector<int>& link, int hall) {
    while (link[hall] != hall) {
        // Pointing two steps ahead keeps later searches short.
        link[hall] = link[link[hall]];
        hall = link[hall];
    }
    return hall;
}

int main() {
    ios::sync_with_stdio(false);
    int n, m;
    cin >> n >> m;
    vector<Walkway> walkways(m);
    for (Walkway& walkway : walkways) {
        cin >> walkway.a >> walkway.b >> walkway.bears;
    }
    int s, t;
    cin >> s >> t;

    sort(walkways.begin(), walkways.end(), [](const Walkway& x, const Walkway& y) { return x.bears > y.bears; });
    // At first, every hall leads a group of its own.
    vector<int> link(n + 1);
    iota(link.begin(), link.end(), 0);
    for (const Walkway& walkway : walkways) {
        int leaderOfA = findLeader(link, walkway.a);
        int leaderOfB = findLeader(link, walkway.b);
        link[leaderOfA] = leaderOfB;
        if (findLeader(link, s) == findLeader(link, t)) {
            cout << walkway.bears << '\n';
            break;
        }
    }
}
