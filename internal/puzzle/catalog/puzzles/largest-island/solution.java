// Flood fill each island, counting its cells, and keep the greatest count.
import java.io.*;
import java.util.*;

class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // Returns the area of an island, and rubs it off the chart so that no cell is counted twice.
    static int measure(boolean[][] land, int startRow, int startCol) {
        Deque<int[]> stack = new ArrayDeque<>();
        land[startRow][startCol] = false;
        stack.push(new int[] {startRow, startCol});
        int area = 0;
        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            area++;
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                if (land[row][col]) {
                    land[row][col] = false;
                    stack.push(new int[] {row, col});
                }
            }
        }
        return area;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        // A border of water saves checking for the edge of the chart.
        boolean[][] land = new boolean[n + 2][m + 2];
        for (int row = 1; row <= n; row++) {
            for (int col = 1; col <= m; col++) {
                land[row][col] = nextInt() == 1;
            }
        }

        int largest = 0;
        for (int row = 1; row <= n; row++) {
            for (int col = 1; col <= m; col++) {
                if (land[row][col]) {
                    int area = measure(land, row, col);
                    largest = Math.max(largest, area);
                }
            }
        }
        System.out.println(largest);
    }
}
