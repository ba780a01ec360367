// Breadth-first search over the 10,000 settings, which never enters one that jams.
import java.io.*;
import java.util.*;

class Main {
    static final int SETTINGS = 10000;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        boolean[] dead = new boolean[SETTINGS];
        for (int i = 0; i < n; i++) {
            int setting = Integer.parseInt(in.readLine().trim());
            dead[setting] = true;
        }
        int target = Integer.parseInt(in.readLine().trim());

        int[] clicks = new int[SETTINGS];
        Arrays.fill(clicks, -1);
        Queue<Integer> queue = new ArrayDeque<>();
        // The first setting can jam the lock too, and then nothing is reached.
        if (!dead[0]) {
            clicks[0] = 0;
            queue.add(0);
        }
        while (!queue.isEmpty()) {
            int setting = queue.remove();
            for (int place = 1; place < SETTINGS; place *= 10) {
                int digit = setting / place % 10;
                // On a ring of ten digits, one down is the same as nine up.
                for (int turn : new int[] {1, 9}) {
                    int newDigit = (digit + turn) % 10;
                    int next = setting + (newDigit - digit) * place;
                    if (!dead[next] && clicks[next] == -1) {
                        clicks[next] = clicks[setting] + 1;
                        queue.add(next);
                    }
                }
            }
        }
        System.out.println(clicks[target]);
    }
}
