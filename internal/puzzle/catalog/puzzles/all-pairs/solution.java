// Floyd-Warshall: allow the piers, one by one, as places to change ferries.
import java.io.*;
import java.util.*;

class Main {
    // More than any real fare, and small enough that the sum of two still fits an int.
    static final int INFINITY = 1_000_000_000;
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        int[][] fare = new int[n][n];
        for (int pier = 0; pier < n; pier++) {
            Arrays.fill(fare[pier], INFINITY);
            fare[pier][pier] = 0;
        }
        for (int i = 0; i < m; i++) {
            int from = nextInt() - 1;
            int to = nextInt() - 1;
            int price = nextInt();
            // Of several ferries on the same crossing, only the cheapest matters.
            fare[from][to] = Math.min(fare[from][to], price);
        }

        // The pier in the middle must be the outermost loop.
        for (int via = 0; via < n; via++) {
            for (int from = 0; from < n; from++) {
                for (int to = 0; to < n; to++) {
                    fare[from][to] = Math.min(fare[from][to], fare[from][via] + fare[via][to]);
                }
            }
        }

        StringBuilder out = new StringBuilder();
        for (int from = 0; from < n; from++) {
            for (int to = 0; to < n; to++) {
                out.append(fare[from][to] == INFINITY ? 0 : fare[from][to]);
                out.append(to == n - 1 ? '\n' : ' ');
            }
        }
        System.out.print(out);
    }
}
