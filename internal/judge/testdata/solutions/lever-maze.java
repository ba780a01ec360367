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

    static int[] dr = {-1, 0, 0, 1}, dc = {0, -1, 1, 0};

    public static void main(String[] args) throws IOException {
        int n = nextInt(), m = nextInt();
        char[][] g = new char[n][];
        for (int r = 0; r < n; r++) g[r] = next().toCharArray();
        Deque<int[]> queue = new ArrayDeque<>();
        boolean[][][] seen = new boolean[n][m][2];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                if (g[r][c] == 'S')
                    queue.add(new int[] {r, c, 0, 0});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            int r = at[0], c = at[1], state = at[2], cost = at[3];
            if (g[r][c] == 'E' && state == 1) {
                System.out.println(cost);
                return;
            }
            for (int k = 0; k < dr.length; k++) {
                int nr = r + dr[k], nc = c + dc[k];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m)
                    continue;
                int cell = g[nr][nc];
                if (cell == 'X')
                    continue;
                int after = cell == 'L' ? 1 : state;
                if (seen[nr][nc][after])
                    continue;
                seen[nr][nc][after] = true;
                queue.add(new int[] {nr, nc, after, cost + 1});
            }
        }
        System.out.println(-1);
    }
}
