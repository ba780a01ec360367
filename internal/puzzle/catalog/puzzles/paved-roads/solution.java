// Dijkstra's algorithm in layers: each round allows one more road to be paved.
import java.io.*;
import java.util.*;

class Main {
    // A journey can take nearly 10^10 minutes, so times are kept as longs.
    static final long INF = Long.MAX_VALUE;

    // Lowers best by driving on from the given towns. roads.get(u) holds a pair {v, w} for each road at town u.
    static void dijkstra(List<List<int[]>> roads, long[] best, List<Integer> starts) {
        // An entry is {time, town}, and the least time comes out first.
        PriorityQueue<long[]> heap = new PriorityQueue<>((x, y) -> Long.compare(x[0], y[0]));
        for (int town : starts) {
            heap.add(new long[] {best[town], town});
        }
        while (!heap.isEmpty()) {
            long[] entry = heap.remove();
            long time = entry[0];
            int u = (int) entry[1];
            if (time > best[u]) {
                continue;
            }
            for (int[] road : roads.get(u)) {
                int v = road[0];
                int w = road[1];
                if (time + w < best[v]) {
                    best[v] = time + w;
                    heap.add(new long[] {best[v], v});
                }
            }
        }
    }

    static long leastTime(List<List<int[]>> roads, int n, int most) {
        long[] best = new long[n + 1];
        Arrays.fill(best, INF);
        best[1] = 0;
        dijkstra(roads, best, Collections.singletonList(1));
        for (int paved = 1; paved <= most; paved++) {
            // Reading from the old times keeps a round from crossing more than one road for free.
            long[] old = best.clone();
            List<Integer> improved = new ArrayList<>();
            for (int town = 1; town <= n; town++) {
                for (int[] road : roads.get(town)) {
                    best[town] = Math.min(best[town], old[road[0]]);
                }
                if (best[town] < old[town]) {
                    improved.add(town);
                }
            }
            dijkstra(roads, best, improved);
        }
        return best[n];
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        int m = Integer.parseInt(line.nextToken());
        int most = Integer.parseInt(line.nextToken());
        List<List<int[]>> roads = new ArrayList<>();
        for (int u = 0; u <= n; u++) {
            roads.add(new ArrayList<>());
        }
        for (int i = 0; i < m; i++) {
            line = new StringTokenizer(in.readLine());
            int u = Integer.parseInt(line.nextToken());
            int v = Integer.parseInt(line.nextToken());
            int w = Integer.parseInt(line.nextToken());
            roads.get(u).add(new int[] {v, w});
            roads.get(v).add(new int[] {u, w});
        }
        System.out.println(leastTime(roads, n, most));
    }
}
