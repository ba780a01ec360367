// Breadth-first search over the words: two are neighbours if they differ in exactly one place.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

bool oneLetterApart(const string& first, const string& second) {
    int differences = 0;
    for (size_t i = 0; i < first.size(); i++) {
        if (first[i] != second[i]) {
            differences++;
        }
    }
    return differences == 1;
}

// The first of the words is the one to start from.
int fewestChanges(const vector<string>& words, const string& target) {
    vector<int> changes(words.size(), -1);
    queue<size_t> waiting;
    changes[0] = 0;
    waiting.push(0);
    while (!waiting.empty()) {
        size_t here = waiting.front();
        waiting.pop();
        if (words[here] == target) {
            return changes[here];
        }
        for (size_t next = 1; next < words.size(); next++) {
            if (changes[next] == -1 && oneLetterApart(words[here], words[next])) {
                changes[next] = changes[here] + 1;
                waiting.push(next);
            }
        }
    }
    return 0;
}

int main() {
    int n, length;
    cin >> n >> length;
    vector<string> words(n + 1);
    string target;
    cin >> words[0] >> target;
    for (int i = 1; i <= n; i++) {
        cin >> words[i];
    }
    cout << fewestChanges(words, target) << '\n';
}
