// Dynamic programming up the stairs: the most sweets on each, as the first or the second stair of a run.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> score(n + 1, 0);
    for (int stair = 1; stair <= n; stair++) {
        cin >> score[stair];
    }

    // Place 0 is the floor. It is no stair, so stair 1 starts a run.
    // Neither can be the second of a run; the 0 that stands for this never beats a real total.
    vector<int> asFirst(n + 1, 0);
    vector<int> asSecond(n + 1, 0);
    asFirst[1] = score[1];
    for (int stair = 2; stair <= n; stair++) {
        // A long step starts a new run; a short one may only follow the first stair of a run.
        asFirst[stair] = max(asFirst[stair - 2], asSecond[stair - 2]) + score[stair];
        asSecond[stair] = asFirst[stair - 1] + score[stair];
    }
    cout << max(asFirst[n], asSecond[n]) << '\n';
}
