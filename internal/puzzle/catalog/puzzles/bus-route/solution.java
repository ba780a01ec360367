// Dijkstra's algorithm that notes the town from which each best fare came.
import java.io.*;
import java.util.*;

class Main {
    // There can be 300,000 numbers, and this reads them without making a string of each.
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        // buses.get(u) holds a pair {v, w} for each bus out of town u.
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

        int[] best = new int[n + 1];
        int[] previous = new int[n + 1];
        Arrays.fill(best, Integer.MAX_VALUE);
        // An entry is {fare, town}, and the least fare comes out first.
        PriorityQueue<int[]> heap = new PriorityQueue<>((x, y) -> Integer.compare(x[0], y[0]));
        best[s] = 0;
        heap.add(new int[] {0, s});
        while (!heap.isEmpty()) {
            int[] entry = heap.remove();
            int fare = entry[0];
            int u = entry[1];
            if (fare > best[u]) {
                continue;
            }
            for (int[] bus : buses.get(u)) {
                int v = bus[0];
                int w = bus[1];
                // Only a strictly lower fare rewrites a note, or free buses could make the notes loop.
                if (fare + w < best[v]) {
                    best[v] = fare + w;
                    previous[v] = u;
                    heap.add(new int[] {best[v], v});
                }
            }
        }

        // The notes lead from t back to s, so the trip comes out backwards.
        List<String> trip = new ArrayList<>();
        for (int town = t; town != s; town = previous[town]) {
            trip.add(String.valueOf(town));
        }
        trip.add(String.valueOf(s));
        Collections.reverse(trip);
        System.out.println(best[t]);
        System.out.println(trip.size());
        System.out.println(String.join(" ", trip));
    }
}
