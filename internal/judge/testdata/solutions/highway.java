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
        int n = nextInt(), far = nextInt();
        int[][] shortcuts = new int[n][];
        for (int i = 0; i < n; i++) shortcuts[i] = new int[] {nextInt(), nextInt(), nextInt()};
        int[] best = new int[far + 1];
        for (int y = 1; y <= far; y++) {
            best[y] = best[y - 1] + 1;
            for (int[] s : shortcuts)
                if (s[1] == y)
                    best[y] = Math.min(best[y], best[s[0]] + s[2]);
        }
        System.out.println(best[far]);
    }
}
