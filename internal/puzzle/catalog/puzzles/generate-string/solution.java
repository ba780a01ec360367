// Work back from n, with a memo: the last copy made one of the even lengths nearest to it.
import java.io.*;
import java.util.*;

class Main {
    static long edit;
    static long copy;
    // At most two lengths come up for each number of halvings.
    static final Map<Integer, Long> memo = new HashMap<>();

    // Returns the least price of x letters. Each call about halves x, so the recursion is shallow.
    static long price(int x) {
        if (x <= 1) {
            return x * edit;
        }
        if (memo.containsKey(x)) {
            return memo.get(x);
        }
        // It may be cheapest never to copy.
        long best = x * edit;
        if (x % 2 == 0) {
            best = Math.min(best, price(x / 2) + copy);
        } else {
            // The copy is followed by one insertion or one deletion. Two would be cheaper as one before it.
            best = Math.min(best, price(x / 2) + copy + edit);
            best = Math.min(best, price(x / 2 + 1) + copy + edit);
        }
        memo.put(x, best);
        return best;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        edit = Long.parseLong(line.nextToken());
        copy = Long.parseLong(line.nextToken());
        System.out.println(price(n));
    }
}
