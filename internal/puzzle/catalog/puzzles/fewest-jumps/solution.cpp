// BFS with no queue: the trees that need the same number of jumps form one unbroken range.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<int> a(n);
    for (int& range : a) {
        cin >> range;
    }

    // The trees from first to last are those that need exactly this many jumps.
    int jumps = 0;
    int first = 0;
    int last = 0;
    while (last < n - 1) {  // The nest can always be reached, so this ends.
        int reach = last;
        for (int i = first; i <= last; i++) {
            reach = max(reach, i + a[i]);
        }
        first = last + 1;
        last = reach;
        jumps++;
    }
    cout << jumps << '\n';
    return 0;
}
