// Breadth-first search without a queue: each level is a run of neighbouring trees.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int[] a = new int[n];
        StringTokenizer line = new StringTokenizer(in.readLine());
        for (int i = 0; i < n; i++) {
            a[i] = Integer.parseInt(line.nextToken());
        }

        // The trees from first to last are those that need exactly this many jumps.
        int jumps = 0;
        int first = 0;
        int last = 0;
        // The nest can always be reached, so every round moves last to the right.
        while (last < n - 1) {
            int farthest = last;
            for (int i = first; i <= last; i++) {
                farthest = Math.max(farthest, i + a[i]);
            }
            first = last + 1;
            last = farthest;
            jumps++;
        }
        System.out.println(jumps);
    }
}
