// Breadth-first search over the places of the crate's top left cell.
// Prefix sums tell in constant time whether a place has a pillar.
import java.io.*;
import java.util.*;

class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int n;
    static int m;
    static int h;
    static int w;
    // pillars[r][c] counts the pillars in the first r rows and the first c columns.
    static int[][] pillars;

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static boolean fits(int top, int left) {
        int bottom = top + h - 1;
        int right = left + w - 1;
        if (top < 1 || left < 1 || bottom > n || right > m) {
            return false;
        }
        int downToBottom = pillars[bottom][right] - pillars[bottom][left - 1];
        int aboveTop = pillars[top - 1][right] - pillars[top - 1][left - 1];
        return downToBottom == aboveTop;
    }

    public static void main(String[] args) throws IOException {
        n = nextInt();
        m = nextInt();
        pillars = new int[n + 1][m + 1];
        for (int row = 1; row <= n; row++) {
            int inRow = 0;
            for (int col = 1; col <= m; col++) {
                inRow += nextInt();
                pillars[row][col] = pillars[row - 1][col] + inRow;
            }
        }
        h = nextInt();
        w = nextInt();
        int startRow = nextInt();
        int startCol = nextInt();
        int goalRow = nextInt();
        int goalCol = nextInt();

        int[][] pushes = new int[n + 1][m + 1];
        for (int[] row : pushes) {
            Arrays.fill(row, -1);
        }
        Queue<int[]> queue = new ArrayDeque<>();
        pushes[startRow][startCol] = 0;
        queue.add(new int[] {startRow, startCol});
        while (!queue.isEmpty()) {
            int[] place = queue.remove();
            for (int[] step : STEPS) {
                int row = place[0] + step[0];
                int col = place[1] + step[1];
                if (fits(row, col) && pushes[row][col] == -1) {
                    pushes[row][col] = pushes[place[0]][place[1]] + 1;
                    queue.add(new int[] {row, col});
                }
            }
        }
        System.out.println(pushes[goalRow][goalCol]);
    }
}
