// Dynamic programming from left to right: the least energy to each block.
import java.io.*;
import java.util.*;

class Main {
    static final int INF = Integer.MAX_VALUE;

    static char letterAfter(char letter) {
        if (letter == 'B') {
            return 'O';
        }
        if (letter == 'O') {
            return 'J';
        }
        return 'B';
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        String s = in.readLine().trim();

        int[] cost = new int[n];
        Arrays.fill(cost, INF);
        cost[0] = 0;
        for (int i = 0; i < n; i++) {
            if (cost[i] == INF) {
                continue;
            }
            // The block's own letter tells which comes next, so the route so far does not matter.
            char wanted = letterAfter(s.charAt(i));
            for (int j = i + 1; j < n; j++) {
                if (s.charAt(j) == wanted) {
                    cost[j] = Math.min(cost[j], cost[i] + (j - i) * (j - i));
                }
            }
        }
        System.out.println(cost[n - 1] == INF ? -1 : cost[n - 1]);
    }
}
