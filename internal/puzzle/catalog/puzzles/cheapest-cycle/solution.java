// Floyd-Warshall with the diagonal left at infinity, so that it collects real round trips.
// Each round removes a junction, and joins the ways into it to the ways out of it.
import java.io.*;
import java.util.*;

class Main {
    // More than any real trip, and small enough that the sum of two still fits an int.
    static final int INFINITY = 1_000_000_000;
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        int[][] cost = new int[n][n];
        for (int[] row : cost) {
            Arrays.fill(row, INFINITY);
        }
        for (int i = 0; i < m; i++) {
            int from = nextInt() - 1;
            int to = nextInt() - 1;
            cost[from][to] = nextInt();
        }

        int cheapest = INFINITY;
        for (int via = n - 1; via >= 0; via--) {
            // This is the cheapest round trip whose lowest junction is via.
            cheapest = Math.min(cheapest, cost[via][via]);
            for (int from = 0; from < via; from++) {
                for (int to = 0; to < via; to++) {
                    cost[from][to] = Math.min(cost[from][to], cost[from][via] + cost[via][to]);
                }
            }
        }
        System.out.println(cheapest == INFINITY ? -1 : cheapest);
    }
}
