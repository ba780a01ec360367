// Bellman-Ford, cut short: after r rounds, each port has its least price by at most r barges.
import java.io.*;
import java.util.*;

class Main {
    static final int INFINITY = 1_000_000_000;
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        int[] from = new int[m];
        int[] to = new int[m];
        int[] price = new int[m];
        for (int i = 0; i < m; i++) {
            from[i] = nextInt();
            to[i] = nextInt();
            price[i] = nextInt();
        }
        int s = nextInt();
        int t = nextInt();
        int stops = nextInt();

        int[] cheapest = new int[n];
        Arrays.fill(cheapest, INFINITY);
        cheapest[s] = 0;
        // A journey has one barge more than it has stops.
        for (int barges = 1; barges <= stops + 1; barges++) {
            // Read the old prices and write to a copy, or one round could chain several barges.
            int[] next = cheapest.clone();
            for (int i = 0; i < m; i++) {
                next[to[i]] = Math.min(next[to[i]], cheapest[from[i]] + price[i]);
            }
            cheapest = next;
        }
        System.out.println(cheapest[t] == INFINITY ? -1 : cheapest[t]);
    }
}
