// Greedy: always subtract the largest digit.
// A smaller number never needs more steps than a larger one, so taking the most is always best.
#include <algorithm>
#include <iostream>
using namespace std;

int largestDigit(int x) {
    int largest = 0;
    for (int rest = x; rest > 0; rest /= 10) {
        largest = max(largest, rest % 10);
    }
    return largest;
}

int main() {
    int n;
    cin >> n;

    int steps = 0;
    while (n > 0) {  // The leading digit is never 0, so every step makes progress.
        n -= largestDigit(n);
        steps++;
    }
    cout << steps << '\n';
    return 0;
}
