// Recursion with a memo: eat single oranges only to get to the next multiple of 2 or of 3.
import java.io.*;
import java.util.*;

class Main {
    // Only the numbers n / (2^i * 3^j) come up, a few hundred of them.
    static final Map<Integer, Integer> memo = new HashMap<>();

    // Each call at least halves x, so the recursion is only about 30 deep.
    static int days(int x) {
        if (x <= 1) {
            return x;
        }
        if (memo.containsKey(x)) {
            return memo.get(x);
        }
        int byHalf = x % 2 + 1 + days(x / 2);
        int byThird = x % 3 + 1 + days(x / 3);
        int best = Math.min(byHalf, byThird);
        memo.put(x, best);
        return best;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        System.out.println(days(n));
    }
}
