// One flood fill from the edge, in rounds. The cheese that stops a round is that hour's meal,
// and the next round goes on from there, since open cells stay open.
import java.io.*;
import java.util.*;

class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int n;
    static int m;
    static boolean[][] cheese;
    static boolean[][] seen;

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // Floods from the cells that have just opened, and returns the new pieces that the flood touches.
    static List<int[]> flood(List<int[]> opened) {
        List<int[]> meal = new ArrayList<>();
        Queue<int[]> queue = new ArrayDeque<>(opened);
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                if (row < 0 || row >= n || col < 0 || col >= m || seen[row][col]) {
                    continue;
                }
                seen[row][col] = true;
                if (cheese[row][col]) {
                    meal.add(new int[] {row, col});
                } else {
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

        // The whole edge is empty, so one corner leads to all of it.
        seen = new boolean[n][m];
        seen[0][0] = true;
        List<int[]> meal = flood(Collections.singletonList(new int[] {0, 0}));
        int hours = 0;
        int lastMeal = 0;
        while (!meal.isEmpty()) {
            hours++;
            lastMeal = meal.size();
            meal = flood(meal);
        }
        System.out.println(hours);
        System.out.println(lastMeal);
    }
}
