// Dynamic programming along the row: the least cost so far, for each colour of the latest hut.
#include <algorithm>
#include <array>
#include <iostream>
using namespace std;

int main() {
    int n;
    cin >> n;
    array<int, 3> least = {0, 0, 0};
    for (int hut = 0; hut < n; hut++) {
        array<int, 3> before = least;
        for (int colour = 0; colour < 3; colour++) {
            int price;
            cin >> price;
            // The hut before has one of the other two colours.
            least[colour] = price + min(before[(colour + 1) % 3], before[(colour + 2) % 3]);
        }
    }
    cout << *min_element(least.begin(), least.end()) << '\n';
}
