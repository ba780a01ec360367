#include <string>
#include <vector>
#include "read.h"
using namespace std;

int main() {
    int n = readInt(), l = readInt();
    auto readWord = [&] {
        string word(l, ' ');
        for (char &c : word) c = readChar();
        return word;
    };
    vector<string> words{readWord()};
    string target = readWord();
    for (int i = 0; i < n; i++) words.push_back(readWord());
    vector<int> d(n + 1, -1), q{0};
    d[0] = 0;
    for (size_t head = 0; head < q.size(); head++) {
        int x = q[head];
        if (words[x] == target) return printf("%d\n", d[x]), 0;
        for (int y = 1; y <= n; y++) {
            int apart = 0;
            for (int j = 0; j < l; j++) apart += words[x][j] != words[y][j];
            if (apart == 1 && d[y] < 0) d[y] = d[x] + 1, q.push_back(y);
        }
    }
    puts("0");
}
