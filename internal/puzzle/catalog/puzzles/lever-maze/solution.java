// Breadth-first search over states: a cell, and whether the lever has been pulled.
import java.io.*;
import java.util.*;

class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int[] find(String[] g, char letter) {
        int r = 0;
        while (g[r].indexOf(letter) == -1) {
            r++;
        }
        return new int[] {r, g[r].indexOf(letter)};
    }

    static int fewestSteps(String[] g) {
        int n = g.length;
        int m = g[0].length();
        // dist[pulled][r][c] has two layers, since the way from the lever may cross the way to it.
        int[][][] dist = new int[2][n][m];
        for (int[][] layer : dist) {
            for (int[] row : layer) {
                Arrays.fill(row, -1);
            }
        }
        int[] start = find(g, 'S');
        Queue<int[]> queue = new ArrayDeque<>();
        dist[0][start[0]][start[1]] = 0;
        queue.add(new int[] {0, start[0], start[1]});
        while (!queue.isEmpty()) {
            int[] state = queue.remove();
            int pulled = state[0];
            int r = state[1];
            int c = state[2];
            // Until the lever is pulled, the exit is an ordinary path.
            if (pulled == 1 && g[r].charAt(c) == 'E') {
                return dist[pulled][r][c];
            }
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d];
                int nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m || g[nr].charAt(nc) == 'X') {
                    continue;
                }
                int nextPulled = g[nr].charAt(nc) == 'L' ? 1 : pulled;
                if (dist[nextPulled][nr][nc] == -1) {
                    dist[nextPulled][nr][nc] = dist[pulled][r][c] + 1;
                    queue.add(new int[] {nextPulled, nr, nc});
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        String[] g = new String[n];
        for (int r = 0; r < n; r++) {
            g[r] = in.readLine().trim();
        }
        System.out.println(fewestSteps(g));
    }
}
