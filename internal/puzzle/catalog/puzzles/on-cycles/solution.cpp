// Follow each postcard for n days: a cycle has at most n offices, so it is back by then or never.
#include <iostream>
#include <vector>
using namespace std;

bool comesBack(const vector<int>& forwardsTo, int n, int sender) {
    int office = sender;
    for (int day = 0; day < n; day++) {
        office = forwardsTo[office];
        if (office == sender) {
            return true;
        }
    }
    return false;
}

int main() {
    int n;
    cin >> n;
    vector<int> forwardsTo(n + 1);
    for (int office = 1; office <= n; office++) {
        cin >> forwardsTo[office];
    }

    vector<int> onCycles;
    for (int office = 1; office <= n; office++) {
        if (comesBack(forwardsTo, n, office)) {
            onCycles.push_back(office);
        }
    }
    cout << onCycles.size() << '\n';
    for (int office : onCycles) {
        cout << office << '\n';
    }
}
