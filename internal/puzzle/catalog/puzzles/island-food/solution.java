// Flood fill each island, adding up its baskets, and sort the sums.
import java.io.*;
import java.util.*;

class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static int n;
    static int m;
    static String[] marsh;
    static boolean[][] seen;

    static boolean isNewLand(int row, int col) {
        boolean inside = row >= 0 && row < n && col >= 0 && col < m;
        return inside && marsh[row].charAt(col) != 'X' && !seen[row][col];
    }

    static int harvest(int startRow, int startCol) {
        Queue<int[]> queue = new ArrayDeque<>();
        seen[startRow][startCol] = true;
        queue.add(new int[] {startRow, startCol});
        int baskets = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            // A cell is marked as it joins the queue, so its baskets are added just once.
            baskets += marsh[cell[0]].charAt(cell[1]) - '0';
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                if (isNewLand(row, col)) {
                    seen[row][col] = true;
                    queue.add(new int[] {row, col});
                }
            }
        }
        return baskets;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sizes = new StringTokenizer(in.readLine());
        n = Integer.parseInt(sizes.nextToken());
        m = Integer.parseInt(sizes.nextToken());
        marsh = new String[n];
        for (int row = 0; row < n; row++) {
            marsh[row] = in.readLine();
        }

        seen = new boolean[n][m];
        List<Integer> harvests = new ArrayList<>();
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) {
                if (isNewLand(row, col)) {
                    harvests.add(harvest(row, col));
                }
            }
        }
        if (harvests.isEmpty()) {
            harvests.add(-1);
        }
        Collections.sort(harvests);

        StringJoiner out = new StringJoiner(" ");
        for (int baskets : harvests) {
            out.add(Integer.toString(baskets));
        }
        System.out.println(out);
    }
}
