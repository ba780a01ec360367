// Breadth-first search over pairs of a position and the parity of the time, a second at a time.
// The robot can waste two seconds by stepping away and back, so it can be at a position
// at its earliest time of each parity, and at every later time of that parity.
import java.io.*;
import java.util.*;

class Main {
    static final int LAST = 500_000;

    static int earliestCatch(int s, int t) {
        boolean[][] reached = new boolean[2][LAST + 1];
        // Each pair joins the queue once. The pairs of one second share a parity, so the position is enough.
        int[] queue = new int[2 * (LAST + 1)];
        reached[0][s] = true;
        queue[0] = s;
        int head = 0;
        int tail = 1;
        int time = 0;
        int cat = t;
        while (!reached[time % 2][cat]) {
            time++;
            cat += time;
            if (cat > LAST) {
                return -1;
            }
            boolean[] reachedNow = reached[time % 2];
            int endOfSecond = tail;
            while (head < endOfSecond) {
                int position = queue[head];
                head++;
                for (int next : new int[] {position - 1, position + 1, 2 * position}) {
                    if (next >= 0 && next <= LAST && !reachedNow[next]) {
                        reachedNow[next] = true;
                        queue[tail] = next;
                        tail++;
                    }
                }
            }
        }
        return time;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int s = Integer.parseInt(line.nextToken());
        int t = Integer.parseInt(line.nextToken());
        System.out.println(earliestCatch(s, t));
    }
}
