// Dijkstra's algorithm from p and from q gives every leg of both orders of the calls.
import java.io.*;
import java.util.*;

class Main {
    // Larger than any real drive, and three of them still fit in an int.
    static final int INF = 100_000_000;

    // There can be 600,000 numbers, and this reads them without making a string of each.
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // roads.get(u) holds a pair {v, w} for each road at village u.
    static int[] dijkstra(List<List<int[]>> roads, int start) {
        int[] dist = new int[roads.size()];
        Arrays.fill(dist, INF);
        // An entry is {length, village}, and the least length comes out first.
        PriorityQueue<int[]> heap = new PriorityQueue<>((x, y) -> Integer.compare(x[0], y[0]));
        dist[start] = 0;
        heap.add(new int[] {0, start});
        while (!heap.isEmpty()) {
            int[] entry = heap.remove();
            int length = entry[0];
            int u = entry[1];
            if (length > dist[u]) {
                continue;
            }
            for (int[] road : roads.get(u)) {
                int v = road[0];
                int w = road[1];
                if (length + w < dist[v]) {
                    dist[v] = length + w;
                    heap.add(new int[] {dist[v], v});
                }
            }
        }
        return dist;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        List<List<int[]>> roads = new ArrayList<>();
        for (int u = 0; u <= n; u++) {
            roads.add(new ArrayList<>());
        }
        for (int i = 0; i < m; i++) {
            int a = nextInt();
            int b = nextInt();
            int w = nextInt();
            roads.get(a).add(new int[] {b, w});
            roads.get(b).add(new int[] {a, w});
        }
        int p = nextInt();
        int q = nextInt();

        // Roads go both ways, so the leg from 1 to a call is as long as that from the call to 1.
        int[] fromP = dijkstra(roads, p);
        int[] fromQ = dijkstra(roads, q);
        int pFirst = fromP[1] + fromP[q] + fromQ[n];
        int qFirst = fromQ[1] + fromQ[p] + fromP[n];
        int best = Math.min(pFirst, qFirst);
        System.out.println(best >= INF ? -1 : best);
    }
}
