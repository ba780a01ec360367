import java.io.*;
import java.util.*;

public class Main {
    static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer tokens = new StringTokenizer("");

    static String next() throws IOException {
        while (!tokens.hasMoreTokens()) tokens = new StringTokenizer(in.readLine());
        return tokens.nextToken();
    }

    static int nextInt() throws IOException {
        return Integer.parseInt(next());
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt(), amount = nextInt();
        int[] best = new int[amount + 1];
        Arrays.fill(best, 1, amount + 1, 10001);
        while (n-- > 0) {
            int coin = nextInt();
            for (int total = coin; total <= amount; total++)
                best[total] = Math.min(best[total], best[total - coin] + 1);
        }
        System.out.println(best[amount] > 10000 ? -1 : best[amount]);
    }
}
