// Breadth-first search over the positions of the street.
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
        Arrays.fill(dist, -1);
        Queue<Integer> queue = new ArrayDeque<>();
        dist[s] = 0;
        queue.add(s);
        while (!queue.isEmpty()) {
            int x = queue.remove();
            if (x == t) {
                break;
            }
            for (int y : new int[] {x - 1, x + 1, 2 * x}) {
                // Positions are found in order of time, so the first visit is the quickest.
                if (y >= 0 && y <= limit && dist[y] == -1) {
                    dist[y] = dist[x] + 1;
                    queue.add(y);
                }
            }
        }
        System.out.println(dist[t]);
    }
}
