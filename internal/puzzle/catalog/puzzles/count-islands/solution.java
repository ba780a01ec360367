// Flood fill: each land cell that no earlier fill has reached begins a new island.
// The fill keeps its own stack, since recursion could go 90,000 calls deep.
import java.io.*;
import java.util.*;

class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static int n;
    static int m;
    static char[][] photo;

    // Turns a whole island into water, so that it cannot be counted again.
    static void sink(int startRow, int startCol) {
        Deque<int[]> stack = new ArrayDeque<>();
        photo[startRow][startCol] = '0';
        stack.push(new int[] {startRow, startCol});
        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                boolean inside = row >= 0 && row < n && col >= 0 && col < m;
                if (inside && photo[row][col] == '1') {
                    photo[row][col] = '0';
                    stack.push(new int[] {row, col});
                }
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sizes = new StringTokenizer(in.readLine());
        n = Integer.parseInt(sizes.nextToken());
        m = Integer.parseInt(sizes.nextToken());
        photo = new char[n][];
        for (int row = 0; row < n; row++) {
            photo[row] = in.readLine().toCharArray();
        }

        int islands = 0;
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) {
                if (photo[row][col] == '1') {
                    islands++;
                    sink(row, col);
                }
            }
        }
        System.out.println(islands);
    }
}
