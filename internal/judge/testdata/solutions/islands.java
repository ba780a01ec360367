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

    static int[] dr = {-1, -1, -1, 0, 0, 1, 1, 1}, dc = {-1, 0, 1, -1, 1, -1, 0, 1};

    static int fill(int[][] g, int r, int c) {
        if (r < 0 || r >= g.length || c < 0 || c >= g[0].length || g[r][c] == 0)
            return 0;
        g[r][c] = 0;
        int size = 1;
        for (int k = 0; k < dr.length; k++) size += fill(g, r + dr[k], c + dc[k]);
        return size;
    }

    public static void main(String[] args) throws IOException {
        for (int m = nextInt(); m > 0; m = nextInt()) {
            int n = nextInt();
            int[][] g = new int[n][m];
            for (int r = 0; r < n; r++)
                for (int c = 0; c < m; c++) g[r][c] = nextInt();
            List<Integer> sizes = new ArrayList<>();
            for (int r = 0; r < n; r++)
                for (int c = 0; c < m; c++)
                    if (g[r][c] == 1)
                        sizes.add(fill(g, r, c));
            System.out.println(sizes.size());
        }
    }
}
