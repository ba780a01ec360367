// Dijkstra's algorithm on the grid, where a step costs the rope of the chamber that it enters.
import java.io.*;
import java.util.*;

class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int leastRope(int[][] g) {
        int n = g.length;
        int[][] dist = new int[n][n];
        for (int[] row : dist) {
            Arrays.fill(row, Integer.MAX_VALUE);
        }
        // An entry is {rope, row, column}, and the least rope comes out first.
        PriorityQueue<int[]> heap = new PriorityQueue<>((x, y) -> Integer.compare(x[0], y[0]));
        // No step enters the first chamber, so its rope is paid at the start.
        dist[0][0] = g[0][0];
        heap.add(new int[] {dist[0][0], 0, 0});
        // A chamber costs the same from every side, so its first offer is its best, and no entry goes stale.
        while (!heap.isEmpty()) {
            int[] entry = heap.remove();
            int rope = entry[0];
            for (int d = 0; d < 4; d++) {
                int r = entry[1] + DR[d];
                int c = entry[2] + DC[d];
                if (r >= 0 && r < n && c >= 0 && c < n && rope + g[r][c] < dist[r][c]) {
                    dist[r][c] = rope + g[r][c];
                    heap.add(new int[] {dist[r][c], r, c});
                }
            }
        }
        return dist[n - 1][n - 1];
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (int number = 1; ; number++) {
            int n = Integer.parseInt(in.readLine().trim());
            if (n == 0) {
                break;
            }
            int[][] g = new int[n][n];
            for (int r = 0; r < n; r++) {
                StringTokenizer line = new StringTokenizer(in.readLine());
                for (int c = 0; c < n; c++) {
                    g[r][c] = Integer.parseInt(line.nextToken());
                }
            }
            System.out.println("Problem " + number + ": " + leastRope(g));
        }
    }
}
