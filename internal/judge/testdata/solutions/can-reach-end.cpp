#include <algorithm>
#include "read.h"
using namespace std;

int main() {
    int n = readInt(), farthest = 0;
    for (int x = 0; x < n && x <= farthest; x++) farthest = max(farthest, x + readInt());
    puts(farthest >= n - 1 ? "true" : "false");
}
