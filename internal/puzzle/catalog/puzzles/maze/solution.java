// Breadth-first search over the cells of the grid.
import java.io.*;
import java.util.*;

class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        int m = Integer.parseInt(line.nextToken());
        char[][] g = new char[n][];
        for (int r = 0; r < n; r++) {
            g[r] = in.readLine().toCharArray();
        }

        // Cells are counted, not steps, so the entrance has 1, and 0 is free to mean "not found".
        int[][] length = new int[n][m];
        Queue<int[]> queue = new ArrayDeque<>();
        length[0][0] = 1;
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            int r = cell[0];
            int c = cell[1];
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d];
                int nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) {
                    continue;
                }
                if (g[nr][nc] == '1' && length[nr][nc] == 0) {
                    length[nr][nc] = length[r][c] + 1;
                    queue.add(new int[] {nr, nc});
                }
            }
        }
        System.out.println(length[n - 1][m - 1]);
    }
}
