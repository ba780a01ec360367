// Breadth-first search, a level at a time, with the knight's eight moves.
import java.io.*;
import java.util.*;

class Main {
    static final int[] DR = {-2, -2, -1, -1, 1, 1, 2, 2};
    static final int[] DC = {-1, 1, -2, 2, -2, 2, -1, 1};

    static int[] readSquare(BufferedReader in) throws IOException {
        StringTokenizer line = new StringTokenizer(in.readLine());
        int row = Integer.parseInt(line.nextToken());
        int column = Integer.parseInt(line.nextToken());
        return new int[] {row, column};
    }

    static int fewestMoves(int n, int[] s, int[] t) {
        // Each case gets its own marks and level, so nothing is left over from the last.
        boolean[][] seen = new boolean[n][n];
        List<int[]> level = new ArrayList<>();
        seen[s[0]][s[1]] = true;
        level.add(s);
        int moves = 0;
        // Every square can be reached, so t is marked in the end.
        while (!seen[t[0]][t[1]]) {
            List<int[]> nextLevel = new ArrayList<>();
            for (int[] square : level) {
                for (int d = 0; d < 8; d++) {
                    int r = square[0] + DR[d];
                    int c = square[1] + DC[d];
                    if (r >= 0 && r < n && c >= 0 && c < n && !seen[r][c]) {
                        seen[r][c] = true;
                        nextLevel.add(new int[] {r, c});
                    }
                }
            }
            level = nextLevel;
            moves++;
        }
        return moves;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int cases = Integer.parseInt(in.readLine().trim());
        for (int i = 0; i < cases; i++) {
            int n = Integer.parseInt(in.readLine().trim());
            int[] s = readSquare(in);
            int[] t = readSquare(in);
            System.out.println(fewestMoves(n, s, t));
        }
    }
}
