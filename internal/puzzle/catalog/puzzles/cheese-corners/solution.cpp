// One flood fill of the open cells, counting its touches: each hour it goes on from the pieces touched twice.
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

using Cell = pair<int, int>;
using Grid = vector<vector<int>>;

const Cell STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Floods the empty cells from the waiting ones, and returns the pieces that get their second open side.
vector<Cell> nextMeal(const Grid& shelf, Grid& touches, vector<Cell> waiting) {
    int n = shelf.size();
    int m = shelf[0].size();
    vector<Cell> meal;
    while (!waiting.empty()) {
        auto [row, col] = waiting.back();
        waiting.pop_back();
        for (auto [down, across] : STEPS) {
            int r = row + down;
            int c = col + across;
            if (r < 0 || r >= n || c < 0 || c >= m) {
                continue;
            }
            // The counts are never reset, and testing for an exact count takes each cell only once.
            touches[r][c]++;
            if (shelf[r][c] == 0 && touches[r][c] == 1) {
                waiting.push_back({r, c});
            } else if (shelf[r][c] == 1 && touches[r][c] == 2) {
                meal.push_back({r, c});
            }
        }
    }
    return meal;
}

int main() {
    int n, m;
    cin >> n >> m;
    Grid shelf(n, vector<int>(m));
    for (vector<int>& line : shelf) {
        for (int& cell : line) {
            cin >> cell;
        }
    }

    // The whole edge is empty, so one corner leads to all of it.
    Grid touches(n, vector<int>(m, 0));
    touches[0][0] = 1;
    vector<Cell> meal = nextMeal(shelf, touches, {Cell(0, 0)});
    int hours = 0;
    while (!meal.empty()) {
        hours++;
        meal = nextMeal(shelf, touches, meal);
    }
    cout << hours << '\n';
}
