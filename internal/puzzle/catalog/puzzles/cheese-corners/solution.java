// One flood fill from the edge, in rounds, which counts how often it touches each cell.
// A piece joins the hour's meal at its second touch, and the next round goes on from the meal.
import java.io.*;
import java.util.*;

class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int n;
    static int m;
    static boolean[][] cheese;
    // Never reset: each open cell is flooded once, so this is the number of open sides.
    static int[][] touches;

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // Floods from the cells that have just opened, and returns the pieces that get their second touch.
    static List<int[]> flood(List<int[]> opened) {
        List<int[]> meal = new ArrayList<>();
        Queue<int[]> queue = new ArrayDeque<>(opened);
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                if (row < 0 || row >= n || col < 0 || col >= m) {
                    continue;
                }
                touches[row][col]++;
                // Testing for an exact count lists each cell only once.
                if (cheese[row][col] && touches[row][col] == 2) {
                    meal.add(new int[] {row, col});
                } else if (!cheese[row][col] && touches[row][col] == 1) {
                    queue.add(new int[] {row, col});
                }
            }
        }
        return meal;
    }

    public static void main(String[] args) throws IOException {
        n = nextInt();
        m = nextInt();
        cheese = new boolean[n][m];
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) {
                cheese[row][col] = nextInt() == 1;
            }
        }

        // The corner counts as touched already, so that it is not flooded a second time.
        touches = new int[n][m];
        touches[0][0] = 1;
        List<int[]> meal = flood(Collections.singletonList(new int[] {0, 0}));
        int hours = 0;
        while (!meal.isEmpty()) {
            hours++;
            meal = flood(meal);
        }
        System.out.println(hours);
    }
}
