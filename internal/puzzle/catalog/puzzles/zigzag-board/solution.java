// Straighten the board into a line, then run a breadth-first search over its squares.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int last = n * n;

        // link[k] is the entry of square k.
        int[] link = new int[last + 1];
        // Rows are counted from the bottom, and the odd ones run from right to left.
        for (int row = n - 1; row >= 0; row--) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            for (int column = 0; column < n; column++) {
                int along = row % 2 == 0 ? column : n - 1 - column;
                link[row * n + along + 1] = Integer.parseInt(line.nextToken());
            }
        }

        int[] dist = new int[last + 1];
        Arrays.fill(dist, -1);
        Queue<Integer> queue = new ArrayDeque<>();
        dist[1] = 0;
        queue.add(1);
        while (!queue.isEmpty()) {
            int x = queue.remove();
            for (int k = x + 1; k <= x + 6 && k <= last; k++) {
                // Only the square where the turn ends is marked, not the one that the roll lands on.
                int y = link[k] == -1 ? k : link[k];
                if (dist[y] == -1) {
                    dist[y] = dist[x] + 1;
                    queue.add(y);
                }
            }
        }
        System.out.println(dist[last]);
    }
}
