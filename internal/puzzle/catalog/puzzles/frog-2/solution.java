// Dynamic programming from left to right, trying every last jump into each stone.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        int m = Integer.parseInt(line.nextToken());
        int[] h = new int[n + 1];
        line = new StringTokenizer(in.readLine());
        for (int i = 1; i <= n; i++) {
            h[i] = Integer.parseInt(line.nextToken());
        }

        // cost[i] is the least effort to stone i. It is below 100,000 * 10,000, which fits in an int.
        int[] cost = new int[n + 1];
        cost[1] = 0;
        for (int i = 2; i <= n; i++) {
            cost[i] = Integer.MAX_VALUE;
            // Near the start there are fewer than m stones to come from.
            for (int j = Math.max(1, i - m); j < i; j++) {
                cost[i] = Math.min(cost[i], cost[j] + Math.abs(h[i] - h[j]));
            }
        }
        System.out.println(cost[n]);
    }
}
