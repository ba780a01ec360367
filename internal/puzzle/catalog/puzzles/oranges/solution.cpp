// Recursion with a memo: eat single oranges only to reach a multiple of 2 or 3, then divide.
#include <algorithm>
#include <iostream>
#include <map>
using namespace std;

// Every count that comes up is n / (2^i * 3^j), so the memo stays small.
map<int, int> memo;

// The fewest days to eat x oranges.
int days(int x) {
    if (x <= 1) {
        return x;
    }
    if (memo.count(x) > 0) {
        return memo[x];
    }
    int byTwo = x % 2 + 1 + days(x / 2);
    int byThree = x % 3 + 1 + days(x / 3);
    memo[x] = min(byTwo, byThree);
    return memo[x];
}

int main() {
    int n;
    cin >> n;
    cout << days(n) << '\n';
    return 0;
}
