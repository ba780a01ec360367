// Binary search over the tolls for the largest receipt. Dijkstra's algorithm tests each cap:
// is the cheapest trip within the budget, on the roads that charge no more than the cap?
import java.io.*;
import java.util.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int n;
    // For each town, where its roads lead and what they charge. Plain arrays keep the many searches quick.
    static int[][] neighbours;
    static int[][] tolls;

    static class Trip implements Comparable<Trip> {
        final int town;
        final long cost;

        Trip(int town, long cost) {
            this.town = town;
            this.cost = cost;
        }

        @Override
        public int compareTo(Trip other) {
            return Long.compare(cost, other.cost);
        }
    }

    // The tokenizer reads a double, which is exact for integers far beyond 10^14.
    static long nextLong() throws IOException {
        in.nextToken();
        return (long) in.nval;
    }

    static int nextInt() throws IOException {
        return (int) nextLong();
    }

    static void addRoad(int[] filled, int from, int to, int toll) {
        neighbours[from][filled[from]] = to;
        tolls[from][filled[from]] = toll;
        filled[from]++;
    }

    // Reads the roads into neighbours and tolls, and returns the toll of each.
    static int[] readRoads(int m) throws IOException {
        int[] a = new int[m];
        int[] b = new int[m];
        int[] toll = new int[m];
        int[] count = new int[n + 1];
        for (int i = 0; i < m; i++) {
            a[i] = nextInt();
            b[i] = nextInt();
            toll[i] = nextInt();
            count[a[i]]++;
            count[b[i]]++;
        }
        neighbours = new int[n + 1][];
        tolls = new int[n + 1][];
        for (int town = 1; town <= n; town++) {
            neighbours[town] = new int[count[town]];
            tolls[town] = new int[count[town]];
        }
        int[] filled = new int[n + 1];
        for (int i = 0; i < m; i++) {
            addRoad(filled, a[i], b[i], toll[i]);
            addRoad(filled, b[i], a[i], toll[i]);
        }
        return toll;
    }

    static boolean canAfford(int s, int t, long budget, int cap) {
        // Starting just above the budget drops every trip that costs too much.
        long[] cheapest = new long[n + 1];
        Arrays.fill(cheapest, budget + 1);
        Queue<Trip> heap = new PriorityQueue<>();
        cheapest[s] = 0;
        heap.add(new Trip(s, 0));
        // Any trip to t within the budget will do, so stop at the first.
        while (!heap.isEmpty() && cheapest[t] > budget) {
            Trip trip = heap.remove();
            if (trip.cost > cheapest[trip.town]) {
                continue;
            }
            for (int i = 0; i < neighbours[trip.town].length; i++) {
                int next = neighbours[trip.town][i];
                int toll = tolls[trip.town][i];
                long cost = trip.cost + toll;
                if (toll <= cap && cost < cheapest[next]) {
                    cheapest[next] = cost;
                    heap.add(new Trip(next, cost));
                }
            }
        }
        return cheapest[t] <= budget;
    }

    public static void main(String[] args) throws IOException {
        n = nextInt();
        int m = nextInt();
        int s = nextInt();
        int t = nextInt();
        long budget = nextLong();
        int[] caps = readRoads(m);
        Arrays.sort(caps);

        // A higher cap only adds roads, so look for the first that works. Index m stands for none.
        int low = 0;
        int high = m;
        while (low < high) {
            int middle = (low + high) / 2;
            if (canAfford(s, t, budget, caps[middle])) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        System.out.println(low == m ? -1 : caps[low]);
    }
}
