// Bellman-Ford from station 1. Without a negative cycle, n - 1 rounds settle every time,
// so an improvement in round n shows that there is one within reach.
import java.io.*;
import java.util.*;

class Main {
    static final long UNREACHED = Long.MAX_VALUE;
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
        int[] minutes = new int[m];
        for (int i = 0; i < m; i++) {
            from[i] = nextInt();
            to[i] = nextInt();
            minutes[i] = nextInt();
        }

        // Negative cycles can drive a time down to -n * m * 10,000, which does not fit an int.
        long[] time = new long[n + 1];
        Arrays.fill(time, UNREACHED);
        time[1] = 0;
        boolean improved = true;
        for (int round = 1; round <= n && improved; round++) {
            improved = false;
            for (int i = 0; i < m; i++) {
                // Skipping unreached stations keeps a cycle that is out of reach from counting.
                if (time[from[i]] != UNREACHED && time[from[i]] + minutes[i] < time[to[i]]) {
                    time[to[i]] = time[from[i]] + minutes[i];
                    improved = true;
                }
            }
        }
        if (improved) {
            System.out.println(-1);
            return;
        }

        StringBuilder out = new StringBuilder();
        for (int station = 2; station <= n; station++) {
            out.append(time[station] == UNREACHED ? -1 : time[station]).append('\n');
        }
        System.out.print(out);
    }
}
