// Breadth-first search from s, which stops at the first hole.
import java.io.*;
import java.util.*;

class Main {
    static boolean canReach(int[] a, int s) {
        // Without these marks, the ball could bounce between two springs for ever.
        boolean[] seen = new boolean[a.length];
        Queue<Integer> queue = new ArrayDeque<>();
        seen[s] = true;
        queue.add(s);
        while (!queue.isEmpty()) {
            int x = queue.remove();
            if (a[x] == 0) {
                return true;
            }
            for (int y : new int[] {x - a[x], x + a[x]}) {
                if (y >= 0 && y < a.length && !seen[y]) {
                    seen[y] = true;
                    queue.add(y);
                }
            }
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int[] a = new int[n];
        StringTokenizer line = new StringTokenizer(in.readLine());
        for (int x = 0; x < n; x++) {
            a[x] = Integer.parseInt(line.nextToken());
        }
        int s = Integer.parseInt(in.readLine().trim());
        System.out.println(canReach(a, s));
    }
}
