// Dijkstra's algorithm with a heap, which stops when the goal comes out.
import java.io.*;
import java.util.*;

class Main {
    // The time limit is short, and this reads numbers without making a string of each.
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // buses.get(u) holds a pair {v, w} for each bus out of town u.
    static int leastFare(List<List<int[]>> buses, int s, int t) {
        int[] dist = new int[buses.size()];
        Arrays.fill(dist, Integer.MAX_VALUE);
        // An entry is {fare, town}, and the least fare comes out first.
        PriorityQueue<int[]> heap = new PriorityQueue<>((x, y) -> Integer.compare(x[0], y[0]));
        dist[s] = 0;
        heap.add(new int[] {0, s});
        while (!heap.isEmpty()) {
            int[] entry = heap.remove();
            int fare = entry[0];
            int u = entry[1];
            // A fare is final when it leaves the heap, and not when it enters.
            if (u == t) {
                break;
            }
            // Without this, every outdated entry would go through the town's buses again.
            if (fare > dist[u]) {
                continue;
            }
            for (int[] bus : buses.get(u)) {
                int v = bus[0];
                int w = bus[1];
                if (fare + w < dist[v]) {
                    dist[v] = fare + w;
                    heap.add(new int[] {dist[v], v});
                }
            }
        }
        return dist[t];
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        List<List<int[]>> buses = new ArrayList<>();
        for (int u = 0; u <= n; u++) {
            buses.add(new ArrayList<>());
        }
        for (int i = 0; i < m; i++) {
            int u = nextInt();
            int v = nextInt();
            int w = nextInt();
            buses.get(u).add(new int[] {v, w});
        }
        int s = nextInt();
        int t = nextInt();
        System.out.println(leastFare(buses, s, t));
    }
}
