// Flood fill the outside air, and count each time that it meets wax.
import java.io.*;
import java.util.*;

class Main {
    // Odd rows are shifted to the right, so the six neighbours depend on the row.
    static final int[][] ODD_STEPS = {{0, -1}, {0, 1}, {-1, 0}, {-1, 1}, {1, 0}, {1, 1}};
    static final int[][] EVEN_STEPS = {{0, -1}, {0, 1}, {-1, -1}, {-1, 0}, {1, -1}, {1, 0}};
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int m = nextInt();
        int n = nextInt();
        // A border of empty cells joins all the outside air into one region.
        boolean[][] wax = new boolean[n + 2][m + 2];
        for (int row = 1; row <= n; row++) {
            for (int col = 1; col <= m; col++) {
                wax[row][col] = nextInt() == 1;
            }
        }

        boolean[][] seen = new boolean[n + 2][m + 2];
        Deque<int[]> stack = new ArrayDeque<>();
        seen[0][0] = true;
        stack.push(new int[] {0, 0});
        int strips = 0;
        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            int[][] steps = cell[0] % 2 == 1 ? ODD_STEPS : EVEN_STEPS;
            for (int[] step : steps) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                if (row < 0 || row > n + 1 || col < 0 || col > m + 1) {
                    continue;
                }
                if (wax[row][col]) {
                    // Wax is never marked as seen, since each of its sides counts separately.
                    strips++;
                } else if (!seen[row][col]) {
                    seen[row][col] = true;
                    stack.push(new int[] {row, col});
                }
            }
        }
        System.out.println(strips);
    }
}
