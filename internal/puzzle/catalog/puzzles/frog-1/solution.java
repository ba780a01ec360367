// Dynamic programming from left to right: the least effort to each stone.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int[] h = new int[n + 1];
        StringTokenizer line = new StringTokenizer(in.readLine());
        for (int i = 1; i <= n; i++) {
            h[i] = Integer.parseInt(line.nextToken());
        }

        // The total is below 100,000 * 10,000, which fits in an int.
        int[] cost = new int[n + 1];
        cost[1] = 0;
        cost[2] = Math.abs(h[2] - h[1]);
        for (int i = 3; i <= n; i++) {
            // The last jump came from one of the two stones before this one.
            int byShortJump = cost[i - 1] + Math.abs(h[i] - h[i - 1]);
            int byLongJump = cost[i - 2] + Math.abs(h[i] - h[i - 2]);
            cost[i] = Math.min(byShortJump, byLongJump);
        }
        System.out.println(cost[n]);
    }
}
