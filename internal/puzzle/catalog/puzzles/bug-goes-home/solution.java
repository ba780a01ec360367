// Breadth-first search over states: a position, and whether the last jump was backward.
import java.io.*;
import java.util.*;

class Main {
    static final int FORWARD = 0;
    static final int BACK = 1;

    static int minimumJumps(int[] banned, int a, int b, int home) {
        // Beyond the glue and the box, jumps can be reordered so as to stay within a + b of them.
        int farthest = home;
        for (int position : banned) {
            farthest = Math.max(farthest, position);
        }
        int limit = farthest + a + b;
        boolean[] glue = new boolean[limit + 1];
        for (int position : banned) {
            glue[position] = true;
        }

        // dist[last][x] is the fewest jumps to x that end with a jump of that kind.
        int[][] dist = new int[2][limit + 1];
        Arrays.fill(dist[FORWARD], -1);
        Arrays.fill(dist[BACK], -1);
        Queue<int[]> queue = new ArrayDeque<>();
        dist[FORWARD][0] = 0;
        queue.add(new int[] {FORWARD, 0});
        while (!queue.isEmpty()) {
            int[] state = queue.remove();
            int last = state[0];
            int x = state[1];
            if (x == home) {
                return dist[last][x];
            }
            for (int jump : new int[] {FORWARD, BACK}) {
                if (jump == BACK && last == BACK) {
                    continue;
                }
                int y = jump == FORWARD ? x + a : x - b;
                if (y >= 0 && y <= limit && !glue[y] && dist[jump][y] == -1) {
                    dist[jump][y] = dist[last][x] + 1;
                    queue.add(new int[] {jump, y});
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int[] banned = new int[n];
        StringTokenizer line = new StringTokenizer(in.readLine());
        for (int i = 0; i < n; i++) {
            banned[i] = Integer.parseInt(line.nextToken());
        }
        line = new StringTokenizer(in.readLine());
        int a = Integer.parseInt(line.nextToken());
        int b = Integer.parseInt(line.nextToken());
        int home = Integer.parseInt(line.nextToken());
        System.out.println(minimumJumps(banned, a, b, home));
    }
}
