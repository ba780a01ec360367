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
        int[][] dist = new int[n][m];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++) {
                dist[r][c] = r + c == 0 ? 0 : -1;
                if (dist[r][c] == 0)
                    queue.add(new int[] {r, c});
            }
        while (!queue.isEmpty()) {
            int r = queue.peek()[0], c = queue.poll()[1];
            for (int k = 0; k < dr.length; k++) {
                int nr = r + dr[k], nc = c + dc[k];
                if (nr < 0 || nr >= n || nc < 0 || nc >= m)
                    continue;
                if (dist[nr][nc] < 0 && g[nr][nc] == '1') {
                    dist[nr][nc] = dist[r][c] + 1;
                    queue.add(new int[] {nr, nc});
                }
            }
        }
        System.out.println(dist[n - 1][m - 1] + 1);
    }
}
