// Breadth-first search over a grid of three dimensions.
import java.io.*;
import java.util.*;

class Main {
    // The change of floor, row and column in each of the six directions.
    static final int[][] MOVES = {{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}};

    static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer tokens = new StringTokenizer("");

    // Reading words, not lines, skips the empty lines between floors.
    static String nextWord() throws IOException {
        while (!tokens.hasMoreTokens()) {
            tokens = new StringTokenizer(in.readLine());
        }
        return tokens.nextToken();
    }

    // Returns the least number of minutes from start to the exit, or -1.
    static int escapeTime(char[][][] g, int[] start) {
        int l = g.length;
        int n = g[0].length;
        int m = g[0][0].length;
        int[][][] dist = new int[l][n][m];
        for (int[][] floor : dist) {
            for (int[] row : floor) {
                Arrays.fill(row, -1);
            }
        }
        Queue<int[]> queue = new ArrayDeque<>();
        dist[start[0]][start[1]][start[2]] = 0;
        queue.add(start);
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            int f = cell[0];
            int r = cell[1];
            int c = cell[2];
            if (g[f][r][c] == 'E') {
                return dist[f][r][c];
            }
            for (int[] move : MOVES) {
                int nf = f + move[0];
                int nr = r + move[1];
                int nc = c + move[2];
                if (nf < 0 || nf >= l || nr < 0 || nr >= n || nc < 0 || nc >= m) {
                    continue;
                }
                if (g[nf][nr][nc] != '#' && dist[nf][nr][nc] == -1) {
                    dist[nf][nr][nc] = dist[f][r][c] + 1;
                    queue.add(new int[] {nf, nr, nc});
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        while (true) {
            int l = Integer.parseInt(nextWord());
            int n = Integer.parseInt(nextWord());
            int m = Integer.parseInt(nextWord());
            if (l == 0 && n == 0 && m == 0) {
                break;
            }
            char[][][] g = new char[l][n][];
            int[] start = null;
            for (int f = 0; f < l; f++) {
                for (int r = 0; r < n; r++) {
                    String row = nextWord();
                    g[f][r] = row.toCharArray();
                    if (row.contains("S")) {
                        start = new int[] {f, r, row.indexOf('S')};
                    }
                }
            }

            int minutes = escapeTime(g, start);
            if (minutes == -1) {
                System.out.println("Trapped!");
            } else {
                System.out.println("Escaped in " + minutes + " minute(s).");
            }
        }
    }
}
