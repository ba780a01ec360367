// Breadth-first search over the stones, with eight moves from each.
import java.io.*;
import java.util.*;

class Main {
    static final int LAST_STONE = 100_000;

    static int[] destinations(int x, int a, int b) {
        return new int[] {x - 1, x + 1, x - a, x + a, x - b, x + b, x * a, x * b};
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int a = Integer.parseInt(line.nextToken());
        int b = Integer.parseInt(line.nextToken());
        int s = Integer.parseInt(line.nextToken());
        int t = Integer.parseInt(line.nextToken());

        int[] dist = new int[LAST_STONE + 1];
        Arrays.fill(dist, -1);
        Queue<Integer> queue = new ArrayDeque<>();
        dist[s] = 0;
        queue.add(s);
        while (dist[t] == -1) {
            int x = queue.remove();
            for (int y : destinations(x, a, b)) {
                // The range is checked first, as a flight can end far outside the array.
                if (y >= 0 && y <= LAST_STONE && dist[y] == -1) {
                    dist[y] = dist[x] + 1;
                    queue.add(y);
                }
            }
        }
        System.out.println(dist[t]);
    }
}
