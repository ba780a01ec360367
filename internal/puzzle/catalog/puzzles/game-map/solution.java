// Breadth-first search over the floor tiles.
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
        int[][] g = new int[n][m];
        for (int r = 0; r < n; r++) {
            line = new StringTokenizer(in.readLine());
            for (int c = 0; c < m; c++) {
                g[r][c] = Integer.parseInt(line.nextToken());
            }
        }

        // A tile that is never found keeps its -1, which is just what must be printed.
        int[][] dist = new int[n][m];
        for (int[] row : dist) {
            Arrays.fill(row, -1);
        }
        Queue<int[]> queue = new ArrayDeque<>();
        // The par counts the first tile too.
        dist[0][0] = 1;
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] tile = queue.remove();
            int r = tile[0];
            int c = tile[1];
            if (r == n - 1 && c == m - 1) {
                break;
            }
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d];
                int nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) {
                    continue;
                }
                if (g[nr][nc] == 1 && dist[nr][nc] == -1) {
                    dist[nr][nc] = dist[r][c] + 1;
                    queue.add(new int[] {nr, nc});
                }
            }
        }
        System.out.println(dist[n - 1][m - 1]);
    }
}
