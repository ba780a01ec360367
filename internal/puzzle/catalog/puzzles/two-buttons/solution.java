// Breadth-first search over the numbers that the timer can show.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int s = Integer.parseInt(line.nextToken());
        int t = Integer.parseInt(line.nextToken());

        // Only blue lowers the number, so from t or above it is best to press nothing else.
        if (s >= t) {
            System.out.println(s - t);
            return;
        }

        // Red is pressed only below t, so the number stays below 2 * t.
        int limit = 2 * t;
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
            for (int y : new int[] {2 * x, x - 1}) {
                if (y >= 1 && y <= limit && dist[y] == -1) {
                    dist[y] = dist[x] + 1;
                    queue.add(y);
                }
            }
        }
        System.out.println(dist[t]);
    }
}
