// Dynamic programming from left to right: the fewest jumps to each trampoline.
import java.io.*;
import java.util.*;

class Main {
    static final int INF = Integer.MAX_VALUE;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int[] a = new int[n];
        StringTokenizer line = new StringTokenizer(in.readLine());
        for (int i = 0; i < n; i++) {
            a[i] = Integer.parseInt(line.nextToken());
        }

        int[] best = new int[n];
        Arrays.fill(best, INF);
        best[0] = 0;
        // Every jump into i comes from its left, so best[i] is final when the loop gets there.
        for (int i = 0; i < n; i++) {
            if (best[i] == INF) {
                continue;
            }
            for (int j = i + 1; j <= i + a[i] && j < n; j++) {
                best[j] = Math.min(best[j], best[i] + 1);
            }
        }
        System.out.println(best[n - 1] == INF ? -1 : best[n - 1]);
    }
}
