// Dynamic programming over the weights: count the ways to each difference between the pans.
#include <iostream>
#include <map>
using namespace std;

int main() {
    int n;
    cin >> n;
    // The difference is left minus right. Placings with the same difference have the same future.
    map<int, int> ways;
    ways[0] = 1;
    for (int i = 0; i < n; i++) {
        int weight;
        cin >> weight;
        map<int, int> next;
        for (auto [difference, count] : ways) {
            next[difference + weight] += count;
            next[difference - weight] += count;
        }
        ways = next;
    }
    int target;
    cin >> target;
    cout << ways[target] << '\n';
}
