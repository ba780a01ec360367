// Breadth-first search over states: a cell, and the set of keys held, as the bits of a number.
import java.io.*;
import java.util.*;

class Main {
    static final int KEY_SETS = 1 << 6;
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static boolean canEnter(char cell, int keys) {
        if (cell >= 'A' && cell <= 'F') {
            return (keys & (1 << (cell - 'A'))) != 0;
        }
        return cell != '#';
    }

    static int keysAfter(char cell, int keys) {
        if (cell >= 'a' && cell <= 'f') {
            return keys | (1 << (cell - 'a'));
        }
        return keys;
    }

    static int fewestSteps(char[][] g, int startRow, int startColumn) {
        int n = g.length;
        int m = g[0].length;
        // A cell is worth a new visit with other keys, so each set of keys has its own marks.
        boolean[][][] seen = new boolean[KEY_SETS][n][m];
        // An entry is a row, a column, the keys and the steps taken.
        Queue<int[]> queue = new ArrayDeque<>();
        seen[0][startRow][startColumn] = true;
        queue.add(new int[] {startRow, startColumn, 0, 0});
        while (!queue.isEmpty()) {
            int[] state = queue.remove();
            int r = state[0];
            int c = state[1];
            int keys = state[2];
            int steps = state[3];
            if (g[r][c] == '1') {
                return steps;
            }
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d];
                int nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m || !canEnter(g[nr][nc], keys)) {
                    continue;
                }
                int nextKeys = keysAfter(g[nr][nc], keys);
                if (!seen[nextKeys][nr][nc]) {
                    seen[nextKeys][nr][nc] = true;
                    queue.add(new int[] {nr, nc, nextKeys, steps + 1});
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        char[][] g = new char[n][];
        int startRow = -1;
        int startColumn = -1;
        for (int r = 0; r < n; r++) {
            String row = in.readLine().trim();
            g[r] = row.toCharArray();
            if (row.contains("0")) {
                startRow = r;
                startColumn = row.indexOf('0');
            }
        }
        System.out.println(fewestSteps(g, startRow, startColumn));
    }
}
