// Try every three empty plots as the walls, and spread the weeds by breadth-first search each time.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

const int EMPTY = 0;
const int WALL = 1;
const int WEED = 2;

// Returns the number of plots that stay empty. The list of weeds serves as the queue.
int cleanPlots(vector<int> garden, vector<int> weeds, int width) {
    for (size_t read = 0; read < weeds.size(); read++) {
        int plot = weeds[read];
        for (int next : {plot - width, plot + width, plot - 1, plot + 1}) {
            if (garden[next] == EMPTY) {
                garden[next] = WEED;
                weeds.push_back(next);
            }
        }
    }
    return count(garden.begin(), garden.end(), EMPTY);
}

int main() {
    int n, m;
    cin >> n >> m;
    // The garden is one list, row after row, inside a frame of walls that saves checking the bounds.
    int width = m + 2;
    vector<int> garden((n + 2) * width, WALL);
    vector<int> empties;
    vector<int> weeds;
    for (int row = 1; row <= n; row++) {
        for (int col = 1; col <= m; col++) {
            int plot = row * width + col;
            cin >> garden[plot];
            if (garden[plot] == EMPTY) {
                empties.push_back(plot);
            } else if (garden[plot] == WEED) {
                weeds.push_back(plot);
            }
        }
    }

    // At most 62 plots are empty, which gives 37,820 choices.
    int most = 0;
    for (size_t first = 0; first < empties.size(); first++) {
        for (size_t second = first + 1; second < empties.size(); second++) {
            for (size_t third = second + 1; third < empties.size(); third++) {
                vector<int> walled = garden;
                walled[empties[first]] = WALL;
                walled[empties[second]] = WALL;
                walled[empties[third]] = WALL;
                most = max(most, cleanPlots(walled, weeds, width));
            }
        }
    }
    cout << most << '\n';
}
