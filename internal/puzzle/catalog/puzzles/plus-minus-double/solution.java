// Work back from t, with a memo: the last doubling made one of the even numbers nearest to it.
import java.io.*;
import java.util.*;

class Main {
    static long s;
    // At most two numbers come up for each number of halvings.
    static final Map<Long, Long> memo = new HashMap<>();

    // Returns the fewest presses from s to x. Each call about halves x, so the recursion is about 60 deep.
    static long presses(long x) {
        // Only Minus leads down. As s is at least 1, this also ends the recursion.
        if (x <= s) {
            return s - x;
        }
        if (memo.containsKey(x)) {
            return memo.get(x);
        }
        // It may be best never to double.
        long best = x - s;
        if (x % 2 == 0) {
            best = Math.min(best, presses(x / 2) + 1);
        } else {
            // The doubling is followed by one Plus or one Minus. Two would be shorter as one before it.
            best = Math.min(best, presses(x / 2) + 2);
            best = Math.min(best, presses(x / 2 + 1) + 2);
        }
        memo.put(x, best);
        return best;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        s = Long.parseLong(line.nextToken());
        long t = Long.parseLong(line.nextToken());
        System.out.println(presses(t));
    }
}
