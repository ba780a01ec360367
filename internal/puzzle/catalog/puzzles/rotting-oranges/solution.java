// Breadth-first search from all the rotten oranges at once.
import java.io.*;
import java.util.*;

class Main {
    static final int FRESH = 1;
    static final int ROTTEN = 2;
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        int m = Integer.parseInt(line.nextToken());
        int[][] g = new int[n][m];
        // An entry is a row, a column, and the minute at which that orange turned.
        Queue<int[]> queue = new ArrayDeque<>();
        int fresh = 0;
        for (int r = 0; r < n; r++) {
            line = new StringTokenizer(in.readLine());
            for (int c = 0; c < m; c++) {
                g[r][c] = Integer.parseInt(line.nextToken());
                if (g[r][c] == FRESH) {
                    fresh++;
                } else if (g[r][c] == ROTTEN) {
                    queue.add(new int[] {r, c, 0});
                }
            }
        }

        int minutes = 0;
        while (!queue.isEmpty()) {
            int[] orange = queue.remove();
            // Oranges leave the queue in order of time, so the last one gives the answer.
            minutes = orange[2];
            for (int d = 0; d < 4; d++) {
                int r = orange[0] + DR[d];
                int c = orange[1] + DC[d];
                if (r >= 0 && r < n && c >= 0 && c < m && g[r][c] == FRESH) {
                    g[r][c] = ROTTEN;
                    fresh--;
                    queue.add(new int[] {r, c, minutes + 1});
                }
            }
        }
        System.out.println(fresh == 0 ? minutes : -1);
    }
}
