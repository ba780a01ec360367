// 0-1 breadth-first search: a free move goes to the front of the deque, and a paid one to the back.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int s = Integer.parseInt(line.nextToken());
        int t = Integer.parseInt(line.nextToken());

        // Beyond room t it is best to walk back, so no fastest route goes further than this.
        int limit = 2 * Math.max(s, t);
        int[] time = new int[limit + 1];
        Arrays.fill(time, Integer.MAX_VALUE);
        Deque<Integer> deque = new ArrayDeque<>();
        time[s] = 0;
        deque.addLast(s);
        while (!deque.isEmpty()) {
            int x = deque.removeFirst();
            if (x == t) {
                break;
            }
            // A room found by walking may be found again for less, so times are compared, not just marked.
            if (2 * x <= limit && time[x] < time[2 * x]) {
                time[2 * x] = time[x];
                deque.addFirst(2 * x);
            }
            for (int y : new int[] {x - 1, x + 1}) {
                if (y >= 0 && y <= limit && time[x] + 1 < time[y]) {
                    time[y] = time[x] + 1;
                    deque.addLast(y);
                }
            }
        }
        System.out.println(time[t]);
    }
}
