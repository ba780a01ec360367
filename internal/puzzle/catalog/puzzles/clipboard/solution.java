// Breadth-first search over states: the icons on the page, and the icons on the clipboard.
import java.io.*;
import java.util.*;

class Main {
    static int fewestOperations(int s) {
        // s operations are always enough, and a page above 2 * s would need more deletions than that.
        int limit = 2 * s;
        int[][] dist = new int[limit + 1][limit + 1];
        for (int[] row : dist) {
            Arrays.fill(row, -1);
        }
        Queue<int[]> queue = new ArrayDeque<>();
        dist[1][0] = 0;
        queue.add(new int[] {1, 0});
        // s can always be made, so the search ends before the queue runs empty.
        while (true) {
            int[] state = queue.remove();
            int page = state[0];
            int held = state[1];
            if (page == s) {
                return dist[page][held];
            }
            int[] copied = {page, page};
            int[] pasted = {page + held, held};
            int[] deleted = {page - 1, held};
            for (int[] next : new int[][] {copied, pasted, deleted}) {
                if (next[0] >= 0 && next[0] <= limit && dist[next[0]][next[1]] == -1) {
                    dist[next[0]][next[1]] = dist[page][held] + 1;
                    queue.add(next);
                }
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int s = Integer.parseInt(in.readLine().trim());
        System.out.println(fewestOperations(s));
    }
}
