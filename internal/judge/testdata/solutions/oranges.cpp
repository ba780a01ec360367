#include <algorithm>
#include <unordered_map>
#include "read.h"
using namespace std;

unordered_map<int, int> known;

int days(int n) {
    if (n < 2) return n;
    if (known.count(n)) return known[n];
    int best = 1 + min(n % 2 + days(n / 2), n % 3 + days(n / 3));
    return known[n] = best;
}

int main() { printf("%d\n", days(readInt())); }
