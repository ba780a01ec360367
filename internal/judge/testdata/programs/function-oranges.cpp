// rotting-oranges AC: a LeetCode class that takes a grid.
class Solution {
public:
    int orangesRotting(vector<vector<int>>& grid) {
        int n = grid.size(), m = grid[0].size();
        for (int minutes = 0;; minutes++) {
            int fresh = 0, spoiled = 0;
            auto rotten = [&](int r, int c) { return r >= 0 && r < n && c >= 0 && c < m && grid[r][c] == minutes + 2; };
            for (int r = 0; r < n; r++)
                for (int c = 0; c < m; c++) {
                    if (grid[r][c] != 1) continue;
                    fresh++;
                    if (rotten(r - 1, c) || rotten(r + 1, c) || rotten(r, c - 1) || rotten(r, c + 1))
                        grid[r][c] = minutes + 3, spoiled++;
                }
            if (spoiled == 0) return fresh ? -1 : minutes;
        }
    }
};
