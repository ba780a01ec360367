#include <algorithm>
#include "read.h"
using namespace std;

int score[303], best[303];

int main() {
    int n = readInt();
    for (int i = 3; i < n + 3; i++) {
        score[i] = readInt();
        best[i] = score[i] + max(best[i - 2], best[i - 3] + score[i - 1]);
    }
    printf("%d\n", best[n + 2]);
}
