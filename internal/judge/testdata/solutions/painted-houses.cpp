#include <algorithm>
#include "read.h"
using namespace std;

int main() {
    int red = 0, green = 0, blue = 0;
    for (int n = readInt(); n--;) {
        int r = readInt() + min(green, blue), g = readInt() + min(red, blue), b = readInt() + min(red, green);
        red = r, green = g, blue = b;
    }
    printf("%d\n", min({red, green, blue}));
}
