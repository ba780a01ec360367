// Dynamic programming with a sliding window that counts the reachable tiles from which a jump lands here.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int n, least, most;
    string s;
    cin >> n >> s >> least >> most;

    vector<bool> reached(n, false);
    reached[0] = true;
    int in_window = 0;  // Reachable tiles from i - most to i - least.
    for (int i = 1; i < n; i++) {
        // The window moves by one, so just one tile enters it and one leaves.
        int entering = i - least;
        int leaving = i - most - 1;
        if (entering >= 0 && reached[entering]) {
            in_window++;
        }
        if (leaving >= 0 && reached[leaving]) {
            in_window--;
        }
        reached[i] = s[i] == '0' && in_window > 0;
    }
    cout << (reached[n - 1] ? "true" : "false") << '\n';
    return 0;
}
