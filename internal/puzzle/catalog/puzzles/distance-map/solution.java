// One breadth-first search from the tap: a walk is equally long in both directions.
import java.io.*;
import java.util.*;

class Main {
    static final int WALL = 0;
    static final int TAP = 2;
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        int m = Integer.parseInt(line.nextToken());

        // Only open ground starts at -1. A wall starts at 0, so the search takes it for visited.
        int[][] dist = new int[n][m];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < n; r++) {
            line = new StringTokenizer(in.readLine());
            for (int c = 0; c < m; c++) {
                int kind = Integer.parseInt(line.nextToken());
                if (kind == TAP) {
                    queue.add(new int[] {r, c});
                } else if (kind != WALL) {
                    dist[r][c] = -1;
                }
            }
        }

        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            int r = cell[0];
            int c = cell[1];
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d];
                int nc = c + DC[d];
                if (nr >= 0 && nr < n && nc >= 0 && nc < m && dist[nr][nc] == -1) {
                    dist[nr][nc] = dist[r][c] + 1;
                    queue.add(new int[] {nr, nc});
                }
            }
        }

        // Printing a million numbers one by one would be too slow, so each row is built first.
        for (int r = 0; r < n; r++) {
            StringBuilder row = new StringBuilder();
            for (int c = 0; c < m; c++) {
                if (c > 0) {
                    row.append(' ');
                }
                row.append(dist[r][c]);
            }
            System.out.println(row);
        }
    }
}
