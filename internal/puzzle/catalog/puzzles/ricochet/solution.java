// Breadth-first search over the cells where the puck can rest. One move is a whole slide.
import java.io.*;
import java.util.*;

class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static int n;
    static int m;
    static String[] rink;

    static boolean isIce(int row, int col) {
        return row >= 0 && row < n && col >= 0 && col < m && rink[row].charAt(col) != 'D';
    }

    static int fewestPushes(int startRow, int startCol) {
        int[][] pushes = new int[n][m];
        for (int[] row : pushes) {
            Arrays.fill(row, -1);
        }
        Queue<int[]> queue = new ArrayDeque<>();
        pushes[startRow][startCol] = 0;
        queue.add(new int[] {startRow, startCol});
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            int soFar = pushes[cell[0]][cell[1]];
            if (rink[cell[0]].charAt(cell[1]) == 'G') {
                return soFar;
            }
            for (int[] step : STEPS) {
                int row = cell[0];
                int col = cell[1];
                while (isIce(row + step[0], col + step[1])) {
                    row += step[0];
                    col += step[1];
                }
                // Only the end of the slide is marked: the puck may yet stop on a cell that it crossed.
                if (pushes[row][col] == -1) {
                    pushes[row][col] = soFar + 1;
                    queue.add(new int[] {row, col});
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sizes = new StringTokenizer(in.readLine());
        n = Integer.parseInt(sizes.nextToken());
        m = Integer.parseInt(sizes.nextToken());
        rink = new String[n];
        int startRow = 0;
        for (int row = 0; row < n; row++) {
            rink[row] = in.readLine();
            if (rink[row].contains("R")) {
                startRow = row;
            }
        }
        int startCol = rink[startRow].indexOf('R');
        System.out.println(fewestPushes(startRow, startCol));
    }
}
