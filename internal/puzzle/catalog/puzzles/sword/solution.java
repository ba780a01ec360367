// One breadth-first search with empty hands; from the sword on, the distance is a formula.
import java.io.*;
import java.util.*;

class Main {
    static final int WALL = 1;
    static final int SWORD = 2;
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        int m = Integer.parseInt(line.nextToken());
        int t = Integer.parseInt(line.nextToken());
        int[][] g = new int[n][m];
        for (int r = 0; r < n; r++) {
            line = new StringTokenizer(in.readLine());
            for (int c = 0; c < m; c++) {
                g[r][c] = Integer.parseInt(line.nextToken());
            }
        }

        int[][] dist = new int[n][m];
        for (int[] row : dist) {
            Arrays.fill(row, -1);
        }
        Queue<int[]> queue = new ArrayDeque<>();
        dist[0][0] = 0;
        queue.add(new int[] {0, 0});
        int best = Integer.MAX_VALUE;
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            int r = cell[0];
            int c = cell[1];
            if (r == n - 1 && c == m - 1) {
                best = Math.min(best, dist[r][c]);
            }
            if (g[r][c] == SWORD) {
                // Nothing is in the way any more, so the rest is straight down and right.
                int rest = (n - 1 - r) + (m - 1 - c);
                best = Math.min(best, dist[r][c] + rest);
            }
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d];
                int nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) {
                    continue;
                }
                if (g[nr][nc] != WALL && dist[nr][nc] == -1) {
                    dist[nr][nc] = dist[r][c] + 1;
                    queue.add(new int[] {nr, nc});
                }
            }
        }

        if (best <= t) {
            System.out.println(best);
        } else {
            System.out.println("Fail");
        }
    }
}
