// Dijkstra's algorithm without a heap: with so few stations, a scan finds the next one to hear.
import java.io.*;
import java.util.*;

class Main {
    // Larger than any real time, and small enough to be added to one.
    static final int INF = 1_000_000_000;

    static int lastToHear(int[][] delay, int n, int s) {
        int[] dist = new int[n + 1];
        boolean[] done = new boolean[n + 1];
        Arrays.fill(dist, INF);
        dist[s] = 0;
        int latest = 0;
        for (int round = 0; round < n; round++) {
            int u = -1;
            for (int v = 1; v <= n; v++) {
                if (!done[v] && (u == -1 || dist[v] < dist[u])) {
                    u = v;
                }
            }
            if (dist[u] == INF) {
                return -1;
            }
            // Stations are settled in order of time, so the last of them gives the answer.
            done[u] = true;
            latest = dist[u];
            for (int v = 1; v <= n; v++) {
                dist[v] = Math.min(dist[v], dist[u] + delay[u][v]);
            }
        }
        return latest;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        int m = Integer.parseInt(line.nextToken());
        int s = Integer.parseInt(line.nextToken());
        // A delay may be 0, so 0 cannot stand for "no link".
        int[][] delay = new int[n + 1][n + 1];
        for (int[] row : delay) {
            Arrays.fill(row, INF);
        }
        for (int i = 0; i < m; i++) {
            line = new StringTokenizer(in.readLine());
            int u = Integer.parseInt(line.nextToken());
            int v = Integer.parseInt(line.nextToken());
            delay[u][v] = Integer.parseInt(line.nextToken());
        }
        System.out.println(lastToHear(delay, n, s));
    }
}
