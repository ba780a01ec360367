import java.io.*;
import java.util.*;

public class Main {
    static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer tokens = new StringTokenizer("");

    static String next() throws IOException {
        while (!tokens.hasMoreTokens()) tokens = new StringTokenizer(in.readLine());
        return tokens.nextToken();
    }

    static int nextInt() throws IOException {
        return Integer.parseInt(next());
    }

    static final int INF = 1_000_000_000;

    static int[] distances(int n, int[][] edges, int from, int s) {
        List<List<int[]>> next = new ArrayList<>();
        for (int x = 0; x < n + 1; x++) next.add(new ArrayList<>());
        for (int[] e : edges) next.get(e[from]).add(e);
        int[] dist = new int[n + 1];
        Arrays.fill(dist, 1, n + 1, INF);
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        heap.add(new int[] {dist[s] = 0, s});
        while (!heap.isEmpty()) {
            int cost = heap.peek()[0], x = heap.poll()[1];
            if (cost > dist[x])
                continue;
            for (int[] e : next.get(x)) {
                int y = e[1 - from];
                if (cost + e[2] < dist[y])
                    heap.add(new int[] {dist[y] = cost + e[2], y});
            }
        }
        return dist;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt();
        int host = nextInt(), most = 0;
        int[][] edges = new int[m][];
        for (int i = 0; i < m; i++) edges[i] = new int[] {nextInt(), nextInt(), nextInt()};
        int[] home = distances(n, edges, 0, host), there = distances(n, edges, 1, host);
        for (int x = 1; x <= n; x++) most = Math.max(most, home[x] + there[x]);
        System.out.println(most);
    }
}
