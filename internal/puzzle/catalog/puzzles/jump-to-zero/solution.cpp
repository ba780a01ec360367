// BFS from s that stops at the first cell holding 0.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

bool canReach(const vector<int>& a, int s) {
    int n = a.size();
    vector<bool> seen(n, false);  // Without the marks, the ball could bounce back and forth for ever.
    queue<int> pending;
    seen[s] = true;
    pending.push(s);
    while (!pending.empty()) {
        int x = pending.front();
        pending.pop();
        if (a[x] == 0) {
            return true;  // Checking here also covers a ball that starts in a hole.
        }
        for (int next : {x - a[x], x + a[x]}) {
            if (next >= 0 && next < n && !seen[next]) {
                seen[next] = true;
                pending.push(next);
            }
        }
    }
    return false;
}

int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& number : a) {
        cin >> number;
    }
    int s;
    cin >> s;
    cout << (canReach(a, s) ? "true" : "false") << '\n';
    return 0;
}
