// Breadth-first search from s, counting the stones that it visits.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int[] a = new int[n + 1];
        StringTokenizer line = new StringTokenizer(in.readLine());
        for (int x = 1; x <= n; x++) {
            a[x] = Integer.parseInt(line.nextToken());
        }
        int s = Integer.parseInt(in.readLine().trim());

        boolean[] seen = new boolean[n + 1];
        Queue<Integer> queue = new ArrayDeque<>();
        seen[s] = true;
        queue.add(s);
        int count = 0;
        while (!queue.isEmpty()) {
            int x = queue.remove();
            // A stone is marked as it joins the queue, so it is counted only once.
            count++;
            for (int y : new int[] {x - a[x], x + a[x]}) {
                if (y >= 1 && y <= n && !seen[y]) {
                    seen[y] = true;
                    queue.add(y);
                }
            }
        }
        System.out.println(count);
    }
}
