// Breadth-first search over the places of both marbles; one tilt is one move.
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <utility>
using namespace std;

const int MOST_TILTS = 10;

// The cells of the red marble and the blue one. The rows of the box are joined into one string.
using Marbles = pair<int, int>;

// Where a marble would end up if it were alone: before a wall, or in the hole.
int roll(const string& box, int cell, int step) {
    while (box[cell] != 'O' && box[cell + step] != '#') {
        cell += step;
    }
    return cell;
}

int fewestTilts(const string& box, int width) {
    Marbles start(box.find('R'), box.find('B'));
    map<Marbles, int> tilts;
    queue<Marbles> waiting;
    tilts[start] = 0;
    waiting.push(start);
    while (!waiting.empty()) {
        auto [red, blue] = waiting.front();
        waiting.pop();
        int made = tilts[{red, blue}];
        if (made == MOST_TILTS) {
            break;
        }
        for (int step : {-width, width, -1, 1}) {
            int nextRed = roll(box, red, step);
            int nextBlue = roll(box, blue, step);
            if (box[nextBlue] == 'O') {
                continue;
            }
            if (box[nextRed] == 'O') {
                return made + 1;
            }
            // If both want the same cell, the one that rolled farther was behind, and stops a cell short.
            if (nextRed == nextBlue) {
                int redRolled = (nextRed - red) / step;
                int blueRolled = (nextBlue - blue) / step;
                if (redRolled > blueRolled) {
                    nextRed -= step;
                } else {
                    nextBlue -= step;
                }
            }
            Marbles next(nextRed, nextBlue);
            if (tilts.count(next) == 0) {
                tilts[next] = made + 1;
                waiting.push(next);
            }
        }
    }
    return -1;
}

int main() {
    int n, m;
    cin >> n >> m;
    string box;
    for (int row = 0; row < n; row++) {
        string line;
        cin >> line;
        box += line;
    }
    cout << fewestTilts(box, m) << '\n';
}
