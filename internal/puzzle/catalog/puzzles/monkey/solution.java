// Breadth-first search, a level at a time, over a cell and the number of leaps made.
import java.io.*;
import java.util.*;

class Main {
    // Each move is a change of row, a change of column, and the leaps that it uses.
    static final int[][] MOVES = {
        {-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0},
        {-2, -1, 1}, {-2, 1, 1}, {-1, -2, 1}, {-1, 2, 1}, {1, -2, 1}, {1, 2, 1}, {2, -1, 1}, {2, 1, 1},
    };

    static int fewestMoves(int[][] g, int h, int w, int k) {
        // The fewest leaps with which each cell has been reached so far. Starting at k + 1 enforces the limit.
        int[][] fewestLeaps = new int[h][w];
        for (int[] row : fewestLeaps) {
            Arrays.fill(row, k + 1);
        }
        // A state is a row, a column and the leaps made.
        List<int[]> level = new ArrayList<>();
        fewestLeaps[0][0] = 0;
        level.add(new int[] {0, 0, 0});
        for (int moves = 0; !level.isEmpty(); moves++) {
            if (fewestLeaps[h - 1][w - 1] <= k) {
                return moves;
            }
            List<int[]> nextLevel = new ArrayList<>();
            for (int[] state : level) {
                for (int[] move : MOVES) {
                    int r = state[0] + move[0];
                    int c = state[1] + move[1];
                    int leaps = state[2] + move[2];
                    if (r < 0 || r >= h || c < 0 || c >= w || g[r][c] == 1) {
                        continue;
                    }
                    // A later visit is worth making only if it has used fewer leaps.
                    if (leaps < fewestLeaps[r][c]) {
                        fewestLeaps[r][c] = leaps;
                        nextLevel.add(new int[] {r, c, leaps});
                    }
                }
            }
            level = nextLevel;
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int k = Integer.parseInt(in.readLine().trim());
        StringTokenizer line = new StringTokenizer(in.readLine());
        int w = Integer.parseInt(line.nextToken());
        int h = Integer.parseInt(line.nextToken());
        int[][] g = new int[h][w];
        for (int r = 0; r < h; r++) {
            line = new StringTokenizer(in.readLine());
            for (int c = 0; c < w; c++) {
                g[r][c] = Integer.parseInt(line.nextToken());
            }
        }
        System.out.println(fewestMoves(g, h, w, k));
    }
}
