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
        int n = nextInt();
        String s = next();
        int[] best = new int[n];
        Arrays.fill(best, 1, n, 1 << 30);
        for (int x = 0; x < n; x++)
            for (int y = x + 1; y < n; y++)
                if ("BOJB".contains("" + s.charAt(x) + s.charAt(y)))
                    best[y] = Math.min(best[y], best[x] + (y - x) * (y - x));
        System.out.println(best[n - 1] == 1 << 30 ? -1 : best[n - 1]);
    }
}
