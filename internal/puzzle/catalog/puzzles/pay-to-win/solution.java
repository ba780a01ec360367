// Work back from n, with a memo: the last multiplication made one of the multiples nearest to it.
import java.io.*;
import java.util.*;

class Main {
    static final int[] FACTORS = {2, 3, 5};

    // Returns the least price of the score x. Each call about halves x or better, so the recursion is shallow.
    static long price(long x, long[] factorPrice, long d, Map<Long, Long> memo) {
        if (x <= 1) {
            return x * d;
        }
        if (memo.containsKey(x)) {
            return memo.get(x);
        }
        long best = Long.MAX_VALUE;
        for (int i = 0; i < FACTORS.length; i++) {
            int k = FACTORS[i];
            long below = x / k;
            long above = (x + k - 1) / k;
            // Steps further than the nearest multiple would be fewer if made before the multiplication.
            long fromBelow = price(below, factorPrice, d, memo) + factorPrice[i] + (x - below * k) * d;
            long fromAbove = price(above, factorPrice, d, memo) + factorPrice[i] + (above * k - x) * d;
            best = Math.min(best, Math.min(fromBelow, fromAbove));
        }
        // Steps alone cost x * d, which can overflow, so the comparison is made by dividing.
        if (x <= best / d) {
            best = x * d;
        }
        memo.put(x, best);
        return best;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int cases = Integer.parseInt(in.readLine().trim());
        for (int test = 0; test < cases; test++) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            long n = Long.parseLong(line.nextToken());
            long[] factorPrice = new long[FACTORS.length];
            for (int i = 0; i < FACTORS.length; i++) {
                factorPrice[i] = Long.parseLong(line.nextToken());
            }
            long d = Long.parseLong(line.nextToken());
            // The prices change from case to case, so each needs a new memo.
            System.out.println(price(n, factorPrice, d, new HashMap<>()));
        }
    }
}
