// frog-2 WA: its infinity is 10^8.
// says: an infinity is too small
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<int> h(n), best(n, 100000000);
    for (int& v : h) cin >> v;
    best[0] = 0;
    for (int x = 0; x < n; x++)
        for (int y = x + 1; y < n && y <= x + m; y++) best[y] = min(best[y], best[x] + abs(h[x] - h[y]));
    cout << best[n - 1] << '\n';
}
