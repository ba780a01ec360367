// BFS from s with no goal: run until the queue is empty, and count the stones that came out of it.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> a(n + 1);
    for (int x = 1; x <= n; x++) {
        cin >> a[x];
    }
    int s;
    cin >> s;

    // No distance is asked for, so a mark for each stone is enough.
    vector<bool> seen(n + 1, false);
    queue<int> pending;
    seen[s] = true;
    pending.push(s);
    int stones = 0;
    while (!pending.empty()) {
        int x = pending.front();
        pending.pop();
        stones++;
        for (int next : {x - a[x], x + a[x]}) {
            if (next >= 1 && next <= n && !seen[next]) {
                seen[next] = true;
                pending.push(next);
            }
        }
    }
    cout << stones << '\n';
    return 0;
}
