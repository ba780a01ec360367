// Dynamic programming along the roofs: the least energy to each, with the rocket kept and with it spent.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const int UNREACHED = 1000000000;

int main() {
    int n;
    cin >> n;
    vector<int> small(n);
    vector<int> big(n);
    for (int roof = 1; roof < n; roof++) {
        cin >> small[roof] >> big[roof];
    }
    int great;
    cin >> great;

    // Moves that overshoot land in spare places beyond roof n, which are never read as an answer.
    vector<int> kept(n + 3, UNREACHED);
    vector<int> spent(n + 3, UNREACHED);
    kept[1] = 0;
    for (int roof = 1; roof < n; roof++) {
        kept[roof + 1] = min(kept[roof + 1], kept[roof] + small[roof]);
        kept[roof + 2] = min(kept[roof + 2], kept[roof] + big[roof]);
        spent[roof + 1] = min(spent[roof + 1], spent[roof] + small[roof]);
        spent[roof + 2] = min(spent[roof + 2], spent[roof] + big[roof]);
        // The leap is the only way from one table to the other, so it is made at most once.
        spent[roof + 3] = min(spent[roof + 3], kept[roof] + great);
    }
    cout << min(kept[n], spent[n]) << '\n';
}
