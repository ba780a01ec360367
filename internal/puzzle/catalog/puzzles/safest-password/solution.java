// Breadth-first search from all the old passwords at once, where a move flips one bit.
import java.io.*;
import java.util.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        int[] safety = new int[n + 1];
        Arrays.fill(safety, -1);
        // Each password joins the queue once, so a plain array can hold it.
        int[] queue = new int[n + 1];
        int tail = 0;
        for (int i = 0; i < m; i++) {
            int old = nextInt();
            if (safety[old] == -1) {
                safety[old] = 0;
                queue[tail] = old;
                tail++;
            }
        }

        int safest = 0;
        for (int head = 0; head < tail; head++) {
            int password = queue[head];
            safest = Math.max(safest, safety[password]);
            for (int bit = 1; bit <= n; bit *= 2) {
                int next = password ^ bit;
                // No shortest way needs to pass n: it can clear its bits first, and set the others afterwards.
                if (next <= n && safety[next] == -1) {
                    safety[next] = safety[password] + 1;
                    queue[tail] = next;
                    tail++;
                }
            }
        }
        System.out.println(safest);
    }
}
