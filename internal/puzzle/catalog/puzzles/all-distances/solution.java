// Dijkstra's algorithm with a heap.
import java.io.*;
import java.util.*;

class Main {
    static final int INF = Integer.MAX_VALUE;

    // There can be nearly a million numbers, and this reads them without making a string of each.
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // trails.get(u) holds a pair {v, w} for each trail out of hut u.
    static int[] dijkstra(List<List<int[]>> trails, int s) {
        int[] best = new int[trails.size()];
        Arrays.fill(best, INF);
        // An entry is {time, hut}, and the least time comes out first.
        PriorityQueue<int[]> heap = new PriorityQueue<>((x, y) -> Integer.compare(x[0], y[0]));
        best[s] = 0;
        heap.add(new int[] {0, s});
        while (!heap.isEmpty()) {
            int[] entry = heap.remove();
            int time = entry[0];
            int u = entry[1];
            // A quicker way to u was found after this entry was made.
            if (time > best[u]) {
                continue;
            }
            for (int[] trail : trails.get(u)) {
                int v = trail[0];
                int w = trail[1];
                if (time + w < best[v]) {
                    best[v] = time + w;
                    heap.add(new int[] {best[v], v});
                }
            }
        }
        return best;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        int s = nextInt();
        List<List<int[]>> trails = new ArrayList<>();
        for (int u = 0; u <= n; u++) {
            trails.add(new ArrayList<>());
        }
        for (int i = 0; i < m; i++) {
            int u = nextInt();
            int v = nextInt();
            int w = nextInt();
            trails.get(u).add(new int[] {v, w});
        }

        int[] best = dijkstra(trails, s);
        StringBuilder chart = new StringBuilder();
        for (int u = 1; u <= n; u++) {
            if (best[u] == INF) {
                chart.append("INF\n");
            } else {
                chart.append(best[u]).append('\n');
            }
        }
        System.out.print(chart);
    }
}
