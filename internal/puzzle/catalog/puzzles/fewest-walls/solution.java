// 0-1 breadth-first search: an open cell goes to the front of the deque, and a wall to the back.
import java.io.*;
import java.util.*;

class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int m = Integer.parseInt(line.nextToken());
        int n = Integer.parseInt(line.nextToken());
        char[][] g = new char[n][];
        for (int r = 0; r < n; r++) {
            g[r] = in.readLine().toCharArray();
        }

        int[][] broken = new int[n][m];
        for (int[] row : broken) {
            Arrays.fill(row, Integer.MAX_VALUE);
        }
        Deque<int[]> deque = new ArrayDeque<>();
        broken[0][0] = 0;
        deque.addLast(new int[] {0, 0});
        while (!deque.isEmpty()) {
            int[] cell = deque.removeFirst();
            int r = cell[0];
            int c = cell[1];
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d];
                int nc = c + DC[d];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m) {
                    continue;
                }
                int price = g[nr][nc] == '1' ? 1 : 0;
                if (broken[r][c] + price < broken[nr][nc]) {
                    broken[nr][nc] = broken[r][c] + price;
                    // Using both ends keeps the deque in order of walls broken.
                    if (price == 0) {
                        deque.addFirst(new int[] {nr, nc});
                    } else {
                        deque.addLast(new int[] {nr, nc});
                    }
                }
            }
        }
        System.out.println(broken[n - 1][m - 1]);
    }
}
