// Bellman-Ford in rounds finds the cheapest trip with at most c canals, for every c.
// Rises that come to r in all add c * r to such a trip, so each answer is the least of a short list.
import java.io.*;
import java.util.*;

class Main {
    static final int INFINITY = 1_000_000_000;
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // A trip costs at most 999 * (1000 + 300,000), so even INFINITY plus the rises fits an int.
    static int cheapestAfter(int[] byCanals, int risen) {
        int least = INFINITY;
        for (int canals = 1; canals < byCanals.length; canals++) {
            least = Math.min(least, byCanals[canals] + canals * risen);
        }
        return least;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        int k = nextInt();
        int s = nextInt();
        int t = nextInt();
        int[] a = new int[m];
        int[] b = new int[m];
        int[] toll = new int[m];
        for (int i = 0; i < m; i++) {
            a[i] = nextInt();
            b[i] = nextInt();
            toll[i] = nextInt();
        }

        int[] cheapest = new int[n + 1];
        Arrays.fill(cheapest, INFINITY);
        cheapest[s] = 0;
        // A best trip repeats no town, so it has fewer than n canals.
        int[] byCanals = new int[n];
        for (int canals = 1; canals < n; canals++) {
            // Writing to a copy lets each round add only one canal.
            int[] next = cheapest.clone();
            for (int i = 0; i < m; i++) {
                next[b[i]] = Math.min(next[b[i]], cheapest[a[i]] + toll[i]);
                next[a[i]] = Math.min(next[a[i]], cheapest[b[i]] + toll[i]);
            }
            cheapest = next;
            byCanals[canals] = cheapest[t];
        }

        StringBuilder out = new StringBuilder();
        int risen = 0;
        out.append(cheapestAfter(byCanals, risen)).append('\n');
        for (int year = 0; year < k; year++) {
            risen += nextInt();
            out.append(cheapestAfter(byCanals, risen)).append('\n');
        }
        System.out.print(out);
    }
}
