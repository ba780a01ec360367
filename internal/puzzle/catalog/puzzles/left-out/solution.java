// Peel off, with a queue, each family whose home no remaining family picks. Only the rings are left.
import java.io.*;
import java.util.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static int countLeftOut(int n, int[] pick) {
        int[] pickedBy = new int[n + 1];
        for (int family = 1; family <= n; family++) {
            pickedBy[pick[family]]++;
        }
        Queue<Integer> queue = new ArrayDeque<>();
        for (int family = 1; family <= n; family++) {
            if (pickedBy[family] == 0) {
                queue.add(family);
            }
        }

        int leftOut = 0;
        while (!queue.isEmpty()) {
            int family = queue.remove();
            leftOut++;
            // This family is in no ring, so its pick cannot help to close one.
            int host = pick[family];
            pickedBy[host]--;
            if (pickedBy[host] == 0) {
                queue.add(host);
            }
        }
        return leftOut;
    }

    public static void main(String[] args) throws IOException {
        int summers = nextInt();
        for (int summer = 0; summer < summers; summer++) {
            int n = nextInt();
            int[] pick = new int[n + 1];
            for (int family = 1; family <= n; family++) {
                pick[family] = nextInt();
            }
            System.out.println(countLeftOut(n, pick));
        }
    }
}
