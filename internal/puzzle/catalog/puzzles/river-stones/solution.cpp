// Dynamic programming from left to right: for each stone, the set of jump lengths that can land on it.
#include <iostream>
#include <map>
#include <set>
using namespace std;

int main() {
    int n;
    cin >> n;
    // Keyed by position. A position plus a jump can pass the largest int.
    map<long long, set<int>> landings;
    long long lastStone = 0;
    for (int i = 0; i < n; i++) {
        cin >> lastStone;
        landings[lastStone] = {};
    }

    // Pretending to have arrived by a jump of 0 makes the first jump exactly 1.
    landings[0].insert(0);
    // A map gives the stones from left to right, so each set is complete by its turn.
    for (const auto& [position, lengths] : landings) {
        for (int last : lengths) {
            for (int jump : {last - 1, last, last + 1}) {
                auto stone = landings.find(position + jump);
                if (jump >= 1 && stone != landings.end()) {
                    stone->second.insert(jump);
                }
            }
        }
    }
    cout << (landings[lastStone].empty() ? "false" : "true") << '\n';
}
