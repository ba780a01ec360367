// Breadth-first search over the squares on which a turn can end.
import java.io.*;
import java.util.*;

class Main {
    static final int LAST = 100;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        int m = Integer.parseInt(line.nextToken());

        // endsOn[x] is where a piece that lands on x ends up. Ladders and snakes work alike.
        int[] endsOn = new int[LAST + 1];
        for (int x = 1; x <= LAST; x++) {
            endsOn[x] = x;
        }
        for (int i = 0; i < n + m; i++) {
            line = new StringTokenizer(in.readLine());
            int u = Integer.parseInt(line.nextToken());
            int v = Integer.parseInt(line.nextToken());
            endsOn[u] = v;
        }

        int[] dist = new int[LAST + 1];
        Arrays.fill(dist, -1);
        Queue<Integer> queue = new ArrayDeque<>();
        dist[1] = 0;
        queue.add(1);
        while (!queue.isEmpty()) {
            int x = queue.remove();
            for (int roll = 1; roll <= 6 && x + roll <= LAST; roll++) {
                int y = endsOn[x + roll];
                if (dist[y] == -1) {
                    dist[y] = dist[x] + 1;
                    queue.add(y);
                }
            }
        }
        System.out.println(dist[LAST]);
    }
}
