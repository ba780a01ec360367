// Breadth-first search over the numbers shown, keeping the keys that first led to each.
// The keys are tried in their order, so the first string found is the first of the shortest.
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <utility>
using namespace std;

string firstShortestKeys(long long s, long long t) {
    map<long long, string> keys;
    queue<long long> waiting;
    keys[s] = "";
    waiting.push(s);
    while (!waiting.empty()) {
        long long shown = waiting.front();
        waiting.pop();
        if (shown == t) {
            return keys[shown];
        }
        // The minus key is left out: it gives 0, and nothing leads away from 0.
        const pair<char, long long> presses[] = {{'*', shown * shown}, {'+', shown + shown}, {'/', 1}};
        for (auto [key, next] : presses) {
            // Above t, the only way down is to 1, which the very first press could have given.
            if (next <= t && keys.count(next) == 0) {
                keys[next] = keys[shown] + key;
                waiting.push(next);
            }
        }
    }
    return "-1";
}

int main() {
    long long s, t;
    cin >> s >> t;
    if (s == t) {
        cout << "0\n";
    } else {
        cout << firstShortestKeys(s, t) << '\n';
    }
}
