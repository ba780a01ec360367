// Breadth-first search from all the drains at once: each cell is reached first from its nearest drain.
import java.io.*;
import java.util.*;

class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        // The drains begin in the queue with 0 strokes, and -1 marks a slab that is not yet reached.
        int[][] strokes = new int[n][m];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) {
                if (nextInt() == 0) {
                    queue.add(new int[] {row, col});
                } else {
                    strokes[row][col] = -1;
                }
            }
        }

        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                boolean inside = row >= 0 && row < n && col >= 0 && col < m;
                if (inside && strokes[row][col] == -1) {
                    strokes[row][col] = strokes[cell[0]][cell[1]] + 1;
                    queue.add(new int[] {row, col});
                }
            }
        }

        StringBuilder out = new StringBuilder();
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) {
                out.append(strokes[row][col]);
                out.append(col == m - 1 ? '\n' : ' ');
            }
        }
        System.out.print(out);
    }
}
