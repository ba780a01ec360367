// Dynamic programming over states: a stone, and the length of the jump that landed on it.
import java.io.*;
import java.util.*;

class Main {
    static final int INF = Integer.MAX_VALUE;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        int m = Integer.parseInt(line.nextToken());
        boolean[] small = new boolean[n + 1];
        for (int i = 0; i < m; i++) {
            small[Integer.parseInt(in.readLine().trim())] = true;
        }

        // Working up to a speed takes at least 1 + 2 + ... + speed stones, so speeds stay small.
        int topSpeed = (int) Math.sqrt(2 * n);
        // best[x][v] is the fewest jumps that land on stone x with a last jump of v.
        int[][] best = new int[n + 1][topSpeed + 1];
        for (int[] row : best) {
            Arrays.fill(row, INF);
        }
        // Starting at speed 0 forces a first jump of 1.
        best[1][0] = 0;
        for (int x = 1; x < n; x++) {
            if (small[x]) {
                continue;
            }
            for (int v = 0; v <= topSpeed; v++) {
                if (best[x][v] == INF) {
                    continue;
                }
                for (int k = Math.max(1, v - 1); k <= v + 1 && x + k <= n; k++) {
                    best[x + k][k] = Math.min(best[x + k][k], best[x][v] + 1);
                }
            }
        }

        int answer = INF;
        for (int jumps : best[n]) {
            answer = Math.min(answer, jumps);
        }
        System.out.println(answer == INF ? -1 : answer);
    }
}
