// Simulate meal by meal, with a fresh breadth-first search from the shark to choose each fish.
#include <algorithm>
#include <iostream>
#include <optional>
#include <utility>
#include <vector>
using namespace std;

using Cell = pair<int, int>;
using Grid = vector<vector<int>>;

const Cell STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
const int SHARK = 9;

struct Prey {
    Cell cell;
    int seconds;
};

// Searches a whole layer at a time, since the order within a layer says nothing about top and left.
optional<Prey> choosePrey(const Grid& fish, Cell shark, int size) {
    int n = fish.size();
    vector<vector<bool>> seen(n, vector<bool>(n, false));
    seen[shark.first][shark.second] = true;
    vector<Cell> layer = {shark};
    for (int seconds = 1; !layer.empty(); seconds++) {
        vector<Cell> nextLayer;
        vector<Cell> edible;
        for (auto [row, col] : layer) {
            for (auto [down, across] : STEPS) {
                int r = row + down;
                int c = col + across;
                if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c] || fish[r][c] > size) {
                    continue;
                }
                seen[r][c] = true;
                nextLayer.push_back({r, c});
                if (fish[r][c] > 0 && fish[r][c] < size) {
                    edible.push_back({r, c});
                }
            }
        }
        if (!edible.empty()) {
            // Pairs compare by row and then by column, which is the shark's own rule.
            return Prey{*min_element(edible.begin(), edible.end()), seconds};
        }
        layer = nextLayer;
    }
    return nullopt;
}

int main() {
    int n;
    cin >> n;
    Grid fish(n, vector<int>(n));
    Cell shark;
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
            cin >> fish[row][col];
            if (fish[row][col] == SHARK) {
                shark = {row, col};
                // Left there, the 9 would be taken for a fish.
                fish[row][col] = 0;
            }
        }
    }

    int size = 2;
    int eaten = 0;
    int total = 0;
    while (optional<Prey> prey = choosePrey(fish, shark, size)) {
        shark = prey->cell;
        total += prey->seconds;
        fish[shark.first][shark.second] = 0;
        eaten++;
        if (eaten == size) {
            size++;
            eaten = 0;
        }
    }
    cout << total << '\n';
}
