#include <string>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int n = readInt();
    string s(n, 0);
    for (char& c : s) c = readChar();
    int least = readInt(), most = readInt(), open = 0;
    vector<int> reached(n);
    reached[0] = 1;
    for (int y = 1; y < n; y++) {
        if (y >= least) open += reached[y - least];
        if (y > most) open -= reached[y - most - 1];
        reached[y] = open > 0 && s[y] == '0';
    }
    puts(reached[n - 1] ? "true" : "false");
}
