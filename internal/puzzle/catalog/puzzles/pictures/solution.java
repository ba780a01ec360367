// Flood fill: a breadth-first search from each painted cell that no earlier search has reached.
import java.io.*;
import java.util.*;

class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    // Erases the picture that holds the given cell, and returns its area.
    static int erase(int[][] g, int startRow, int startColumn) {
        Queue<int[]> queue = new ArrayDeque<>();
        // A cell is erased as it joins the queue, so it cannot be counted twice.
        g[startRow][startColumn] = 0;
        queue.add(new int[] {startRow, startColumn});
        int area = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            area++;
            for (int d = 0; d < 4; d++) {
                int r = cell[0] + DR[d];
                int c = cell[1] + DC[d];
                if (r >= 0 && r < g.length && c >= 0 && c < g[r].length && g[r][c] == 1) {
                    g[r][c] = 0;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return area;
    }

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

        int pictures = 0;
        int largest = 0;
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                if (g[r][c] == 1) {
                    int area = erase(g, r, c);
                    pictures++;
                    largest = Math.max(largest, area);
                }
            }
        }
        System.out.println(pictures);
        System.out.println(largest);
    }
}
