// One flood fill of the open cells, paused at the cheese: each hour it goes on from the pieces just eaten.
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

using Cell = pair<int, int>;

const Cell STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Floods the empty cells from the waiting ones, and returns the pieces in the way.
vector<Cell> nextMeal(const vector<vector<int>>& shelf, vector<vector<bool>>& seen, vector<Cell> waiting) {
    int n = shelf.size();
    int m = shelf[0].size();
    vector<Cell> meal;
    while (!waiting.empty()) {
        auto [row, col] = waiting.back();
        waiting.pop_back();
        for (auto [down, across] : STEPS) {
            int r = row + down;
            int c = col + across;
            if (r < 0 || r >= n || c < 0 || c >= m || seen[r][c]) {
                continue;
            }
            seen[r][c] = true;
            if (shelf[r][c] == 1) {
                // What lies behind this piece must wait for the next hour.
                meal.push_back({r, c});
            } else {
                waiting.push_back({r, c});
            }
        }
    }
    return meal;
}

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> shelf(n, vector<int>(m));
    for (vector<int>& line : shelf) {
        for (int& cell : line) {
            cin >> cell;
        }
    }

    // The whole edge is empty, so one corner leads to all of it.
    vector<vector<bool>> seen(n, vector<bool>(m, false));
    seen[0][0] = true;
    vector<Cell> meal = nextMeal(shelf, seen, {Cell(0, 0)});
    int hours = 0;
    int lastMeal = 0;
    while (!meal.empty()) {
        hours++;
        lastMeal = meal.size();
        meal = nextMeal(shelf, seen, meal);
    }
    cout << hours << '\n' << lastMeal << '\n';
}
