// One greedy sweep that keeps the farthest pad known to be reachable.
import java.io.*;
import java.util.*;

class Main {
    static boolean canJump(int[] a) {
        // A jump may always be shortened, so the reachable pads have no gaps, and one number describes them.
        int farthest = 0;
        for (int i = 0; i < a.length; i++) {
            // The test comes first: the power of a pad that is out of reach must not count.
            if (i > farthest) {
                return false;
            }
            farthest = Math.max(farthest, i + a[i]);
        }
        return true;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int[] a = new int[n];
        StringTokenizer line = new StringTokenizer(in.readLine());
        for (int i = 0; i < n; i++) {
            a[i] = Integer.parseInt(line.nextToken());
        }
        System.out.println(canJump(a));
    }
}
