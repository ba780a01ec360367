// Find all the sums of one square, then of two, and so on until n appears, keeping each set as bits.
#include <bitset>
#include <iostream>
using namespace std;

const int LARGEST = 100000;

// Bit x is 1 if x is in the set. Bits that are shifted past the end are dropped.
using Sums = bitset<LARGEST + 1>;

int main() {
    int n;
    cin >> n;

    Sums sums;
    sums[0] = true;
    int terms = 0;
    while (!sums[n]) {  // By Lagrange's theorem, this takes at most four rounds.
        Sums next;
        for (int k = 1; k * k <= n; k++) {
            next |= sums << (k * k);  // One shift adds this square to every sum at once.
        }
        sums = next;
        terms++;
    }
    cout << terms << '\n';
    return 0;
}
