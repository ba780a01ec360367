// Dynamic programming from 1 upward, noting the best next number for each; then follow the notes from n.
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;

    // presses[x] is the fewest presses from x to 1, and after[x] is where the first of them leads.
    vector<int> presses(n + 1, 0);
    vector<int> after(n + 1, 0);
    for (int x = 2; x <= n; x++) {
        int choice = x - 1;
        if (x % 2 == 0 && presses[x / 2] < presses[choice]) {
            choice = x / 2;
        }
        if (x % 3 == 0 && presses[x / 3] < presses[choice]) {
            choice = x / 3;
        }
        presses[x] = presses[choice] + 1;
        after[x] = choice;
    }

    // The notes point toward 1, so the route needs no reversing.
    cout << presses[n] << '\n';
    for (int x = n; x != 1; x = after[x]) {
        cout << x << ' ';
    }
    cout << 1 << '\n';
    return 0;
}
