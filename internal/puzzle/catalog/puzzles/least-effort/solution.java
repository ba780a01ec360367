// Dijkstra's algorithm, where a route costs its greatest step and not the sum of its steps.
import java.io.*;
import java.util.*;

class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static class Route implements Comparable<Route> {
        final int row;
        final int col;
        final int ladder;

        Route(int row, int col, int ladder) {
            this.row = row;
            this.col = col;
            this.ladder = ladder;
        }

        @Override
        public int compareTo(Route other) {
            return Integer.compare(ladder, other.ladder);
        }
    }

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        int[][] height = new int[n][m];
        int[][] shortest = new int[n][m];
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) {
                height[row][col] = nextInt();
                shortest[row][col] = Integer.MAX_VALUE;
            }
        }

        Queue<Route> heap = new PriorityQueue<>();
        shortest[0][0] = 0;
        heap.add(new Route(0, 0, 0));
        while (!heap.isEmpty()) {
            Route route = heap.remove();
            if (route.ladder > shortest[route.row][route.col]) {
                continue;
            }
            for (int[] step : STEPS) {
                int row = route.row + step[0];
                int col = route.col + step[1];
                if (row < 0 || row >= n || col < 0 || col >= m) {
                    continue;
                }
                int climb = Math.abs(height[row][col] - height[route.row][route.col]);
                // Going on never shortens the ladder, which is all that Dijkstra's algorithm needs.
                int ladder = Math.max(route.ladder, climb);
                if (ladder < shortest[row][col]) {
                    shortest[row][col] = ladder;
                    heap.add(new Route(row, col, ladder));
                }
            }
        }
        System.out.println(shortest[n - 1][m - 1]);
    }
}
