// Try every level of the water, and count the dry pieces at each by flood fill.
import java.io.*;
import java.util.*;

class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int n;
    // A border of height 0 is never dry, which saves checking for the edge.
    static int[][] height;

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static void fill(int level, boolean[][] seen, int startRow, int startCol) {
        Queue<int[]> queue = new ArrayDeque<>();
        seen[startRow][startCol] = true;
        queue.add(new int[] {startRow, startCol});
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                if (height[row][col] > level && !seen[row][col]) {
                    seen[row][col] = true;
                    queue.add(new int[] {row, col});
                }
            }
        }
    }

    static int countPieces(int level) {
        boolean[][] seen = new boolean[n + 2][n + 2];
        int pieces = 0;
        for (int row = 1; row <= n; row++) {
            for (int col = 1; col <= n; col++) {
                if (height[row][col] > level && !seen[row][col]) {
                    pieces++;
                    fill(level, seen, row, col);
                }
            }
        }
        return pieces;
    }

    public static void main(String[] args) throws IOException {
        n = nextInt();
        height = new int[n + 2][n + 2];
        int highest = 0;
        for (int row = 1; row <= n; row++) {
            for (int col = 1; col <= n; col++) {
                height[row][col] = nextInt();
                highest = Math.max(highest, height[row][col]);
            }
        }

        int most = 0;
        // Level 0 matters: if every height is 1, no other level has any land.
        for (int level = 0; level < highest; level++) {
            most = Math.max(most, countPieces(level));
        }
        System.out.println(most);
    }
}
