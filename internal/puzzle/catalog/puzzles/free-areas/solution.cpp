// Paint the rugs on a grid, then measure each bare patch by a breadth-first flood fill.
#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

const pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Returns the patch's area, and covers it so that it is not measured again.
int measurePatch(vector<vector<bool>>& covered, int startX, int startY) {
    int width = covered.size();
    int height = covered[0].size();
    queue<pair<int, int>> waiting;
    covered[startX][startY] = true;
    waiting.push({startX, startY});
    int area = 0;
    while (!waiting.empty()) {
        auto [x, y] = waiting.front();
        waiting.pop();
        area++;
        for (auto [across, up] : STEPS) {
            int nextX = x + across;
            int nextY = y + up;
            bool inside = nextX >= 0 && nextX < width && nextY >= 0 && nextY < height;
            if (inside && !covered[nextX][nextY]) {
                covered[nextX][nextY] = true;
                waiting.push({nextX, nextY});
            }
        }
    }
    return area;
}

int main() {
    int height, width, rugs;
    cin >> height >> width >> rugs;
    // A tile is named by its lower left corner, so a rug stops short of x2 and y2.
    vector<vector<bool>> covered(width, vector<bool>(height, false));
    for (int i = 0; i < rugs; i++) {
        int x1, y1, x2, y2;
        cin >> x1 >> y1 >> x2 >> y2;
        for (int x = x1; x < x2; x++) {
            for (int y = y1; y < y2; y++) {
                covered[x][y] = true;
            }
        }
    }

    vector<int> areas;
    for (int x = 0; x < width; x++) {
        for (int y = 0; y < height; y++) {
            if (!covered[x][y]) {
                areas.push_back(measurePatch(covered, x, y));
            }
        }
    }
    sort(areas.begin(), areas.end());
    cout << areas.size() << '\n';
    for (size_t i = 0; i < areas.size(); i++) {
        cout << (i == 0 ? "" : " ") << areas[i];
    }
    cout << '\n';
}
