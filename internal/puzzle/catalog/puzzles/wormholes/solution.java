// Bellman-Ford from all the clearings at once, to find a negative cycle anywhere in the wood.
import java.io.*;
import java.util.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static class Edge {
        final int from;
        final int to;
        final int minutes;

        Edge(int from, int to, int minutes) {
            this.from = from;
            this.to = to;
            this.minutes = minutes;
        }
    }

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static boolean hasNegativeCycle(int n, List<Edge> edges) {
        // Every time begins at 0, since the rabbit may start anywhere.
        long[] time = new long[n + 1];
        for (int round = 1; round <= n; round++) {
            boolean improved = false;
            for (Edge edge : edges) {
                if (time[edge.from] + edge.minutes < time[edge.to]) {
                    time[edge.to] = time[edge.from] + edge.minutes;
                    improved = true;
                }
            }
            if (!improved) {
                return false;
            }
        }
        // Without a negative cycle, n - 1 rounds would have settled every time.
        return true;
    }

    public static void main(String[] args) throws IOException {
        int cases = nextInt();
        for (int wood = 0; wood < cases; wood++) {
            int n = nextInt();
            int m = nextInt();
            int h = nextInt();
            List<Edge> edges = new ArrayList<>();
            for (int i = 0; i < m; i++) {
                int a = nextInt();
                int b = nextInt();
                int minutes = nextInt();
                edges.add(new Edge(a, b, minutes));
                edges.add(new Edge(b, a, minutes));
            }
            for (int i = 0; i < h; i++) {
                int entrance = nextInt();
                int exit = nextInt();
                int back = nextInt();
                edges.add(new Edge(entrance, exit, -back));
            }
            System.out.println(hasNegativeCycle(n, edges) ? "YES" : "NO");
        }
    }
}
