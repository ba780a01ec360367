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

    static int root(int[] parent, int x) {
        return parent[x] == 0 ? x : root(parent, parent[x]);
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int[] parent = new int[n + 1];
        for (int m = nextInt(); m > 0; m--) {
            int u = root(parent, nextInt()), v = root(parent, nextInt());
            if (u != v)
                parent[u] = v;
        }
        int infected = 0;
        for (int x = 2; x <= n; x++)
            if (root(parent, x) == root(parent, 1))
                infected++;
        System.out.println(infected);
    }
}
