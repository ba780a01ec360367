// Breadth-first search that also counts the fastest ways to each position.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int s = Integer.parseInt(line.nextToken());
        int t = Integer.parseInt(line.nextToken());

        // Beyond the cat it is best to walk back, so no fastest route goes further than this.
        int limit = 2 * Math.max(s, t);
        int[] dist = new int[limit + 1];
        long[] ways = new long[limit + 1];
        Arrays.fill(dist, -1);
        Queue<Integer> queue = new ArrayDeque<>();
        dist[s] = 0;
        ways[s] = 1;
        queue.add(s);
        while (!queue.isEmpty()) {
            // Everything a second nearer has left the queue, so ways[x] is complete.
            int x = queue.remove();
            if (x == t) {
                break;
            }
            for (int y : new int[] {x - 1, x + 1, 2 * x}) {
                if (y < 0 || y > limit) {
                    continue;
                }
                if (dist[y] == -1) {
                    dist[y] = dist[x] + 1;
                    queue.add(y);
                }
                // Every move that arrives in the least time counts, not only the first.
                if (dist[y] == dist[x] + 1) {
                    ways[y] += ways[x];
                }
            }
        }
        System.out.println(dist[t]);
        System.out.println(ways[t]);
    }
}
