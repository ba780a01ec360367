// Label the islands by flood fill, and then grow them all at once by breadth-first search.
// Wherever the waters of two islands meet, there is a bridge.
import java.io.*;
import java.util.*;

class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int n;
    static boolean[][] land;
    // The number of the island nearest to each cell, or 0 while that is unknown.
    static int[][] owner;

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static boolean inside(int row, int col) {
        return row >= 0 && row < n && col >= 0 && col < n;
    }

    static void label(int island, int startRow, int startCol) {
        Queue<int[]> queue = new ArrayDeque<>();
        owner[startRow][startCol] = island;
        queue.add(new int[] {startRow, startCol});
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                if (inside(row, col) && land[row][col] && owner[row][col] == 0) {
                    owner[row][col] = island;
                    queue.add(new int[] {row, col});
                }
            }
        }
    }

    public static void main(String[] args) throws IOException {
        n = nextInt();
        land = new boolean[n][n];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) {
                land[row][col] = nextInt() == 1;
                if (land[row][col]) {
                    queue.add(new int[] {row, col});
                }
            }
        }

        owner = new int[n][n];
        int islands = 0;
        for (int[] cell : queue) {
            if (owner[cell[0]][cell[1]] == 0) {
                islands++;
                label(islands, cell[0], cell[1]);
            }
        }

        int[][] pontoons = new int[n][n];
        int fewest = Integer.MAX_VALUE;
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            int island = owner[cell[0]][cell[1]];
            int soFar = pontoons[cell[0]][cell[1]];
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                if (!inside(row, col)) {
                    continue;
                }
                if (owner[row][col] == 0) {
                    owner[row][col] = island;
                    pontoons[row][col] = soFar + 1;
                    queue.add(new int[] {row, col});
                } else if (owner[row][col] != island) {
                    // The first meeting need not be the best, so compare them all.
                    fewest = Math.min(fewest, soFar + pontoons[row][col]);
                }
            }
        }
        System.out.println(fewest);
    }
}
