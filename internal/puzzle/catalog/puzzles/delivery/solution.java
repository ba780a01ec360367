// Dijkstra's algorithm with no heap: there are so few islands that a scan can find the next one to settle.
import java.io.*;
import java.util.*;

class Main {
    // Small enough that the sum of two still fits an int.
    static final int INFINITY = 1_000_000_000;
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static int[] timesFromClinic(int[][] boat) {
        int n = boat.length;
        int[] time = new int[n];
        Arrays.fill(time, INFINITY);
        time[0] = 0;
        boolean[] settled = new boolean[n];
        for (int round = 0; round < n; round++) {
            int nearest = -1;
            for (int island = 0; island < n; island++) {
                if (!settled[island] && (nearest == -1 || time[island] < time[nearest])) {
                    nearest = island;
                }
            }
            settled[nearest] = true;
            for (int island = 0; island < n; island++) {
                time[island] = Math.min(time[island], time[nearest] + boat[nearest][island]);
            }
        }
        return time;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        int limit = nextInt();
        int[][] boat = new int[n][n];
        for (int[] row : boat) {
            Arrays.fill(row, INFINITY);
        }
        for (int i = 0; i < m; i++) {
            int a = nextInt() - 1;
            int b = nextInt() - 1;
            int hours = nextInt();
            // Of several boats between the same islands, only the quickest matters.
            boat[a][b] = Math.min(boat[a][b], hours);
            boat[b][a] = boat[a][b];
        }

        int supplied = 0;
        for (int hours : timesFromClinic(boat)) {
            if (hours <= limit) {
                supplied++;
            }
        }
        System.out.println(supplied);
    }
}
