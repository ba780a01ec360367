// Breadth-first search over states: a cell, and whether the hammer has been used.
import java.io.*;
import java.util.*;

class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int shortestRoute(char[][] g, int n, int m) {
        // dist[broken][r][c] counts cells, so 0 is free to mean "not found".
        // The two layers are kept apart: a later arrival with the hammer may get where an earlier one cannot.
        int[][][] dist = new int[2][n][m];
        Queue<int[]> queue = new ArrayDeque<>();
        dist[0][0][0] = 1;
        queue.add(new int[] {0, 0, 0});
        while (!queue.isEmpty()) {
            int[] state = queue.remove();
            int broken = state[0];
            int r = state[1];
            int c = state[2];
            if (r == n - 1 && c == m - 1) {
                return dist[broken][r][c];
            }
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d];
                int nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) {
                    continue;
                }
                int nextBroken = g[nr][nc] == '1' ? broken + 1 : broken;
                if (nextBroken <= 1 && dist[nextBroken][nr][nc] == 0) {
                    dist[nextBroken][nr][nc] = dist[broken][r][c] + 1;
                    queue.add(new int[] {nextBroken, nr, nc});
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        int m = Integer.parseInt(line.nextToken());
        char[][] g = new char[n][];
        for (int r = 0; r < n; r++) {
            g[r] = in.readLine().toCharArray();
        }
        System.out.println(shortestRoute(g, n, m));
    }
}
