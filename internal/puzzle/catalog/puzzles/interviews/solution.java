// Dijkstra's algorithm from all the sites at once, on the reversed roads.
import java.io.*;
import java.util.*;

class Main {
    // There can be over a million numbers, and this reads them without making a string of each.
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        int k = nextInt();
        // roadsInto.get(v) holds a pair {u, w} for each road that ends in city v.
        List<List<int[]>> roadsInto = new ArrayList<>();
        for (int v = 0; v <= n; v++) {
            roadsInto.add(new ArrayList<>());
        }
        for (int i = 0; i < m; i++) {
            int u = nextInt();
            int v = nextInt();
            int w = nextInt();
            roadsInto.get(v).add(new int[] {u, w});
        }

        // A drive can be nearly 10^10 long, which is too much for an int.
        long[] dist = new long[n + 1];
        Arrays.fill(dist, Long.MAX_VALUE);
        // An entry is {drive, city}, and the shortest drive comes out first.
        PriorityQueue<long[]> heap = new PriorityQueue<>((x, y) -> Long.compare(x[0], y[0]));
        for (int i = 0; i < k; i++) {
            int site = nextInt();
            dist[site] = 0;
            heap.add(new long[] {0, site});
        }
        while (!heap.isEmpty()) {
            long[] entry = heap.remove();
            long drive = entry[0];
            int v = (int) entry[1];
            if (drive > dist[v]) {
                continue;
            }
            for (int[] road : roadsInto.get(v)) {
                int u = road[0];
                int w = road[1];
                if (drive + w < dist[u]) {
                    dist[u] = drive + w;
                    heap.add(new long[] {dist[u], u});
                }
            }
        }

        // Only a strictly longer drive takes over, so a tie goes to the smallest number.
        int farthest = 1;
        for (int city = 2; city <= n; city++) {
            if (dist[city] > dist[farthest]) {
                farthest = city;
            }
        }
        System.out.println(farthest);
        System.out.println(dist[farthest]);
    }
}
