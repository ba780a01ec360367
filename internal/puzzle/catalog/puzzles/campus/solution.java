// Flood fill by breadth-first search from the start, counting the people on the way.
import java.io.*;
import java.util.*;

class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sizes = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(sizes.nextToken());
        int m = Integer.parseInt(sizes.nextToken());
        String[] campus = new String[n];
        boolean[][] seen = new boolean[n][m];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < n; row++) {
            campus[row] = in.readLine();
            int col = campus[row].indexOf('I');
            if (col >= 0) {
                seen[row][col] = true;
                queue.add(new int[] {row, col});
            }
        }

        int people = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            // Each cell leaves the queue once, so nobody is counted twice.
            if (campus[cell[0]].charAt(cell[1]) == 'P') {
                people++;
            }
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                boolean inside = row >= 0 && row < n && col >= 0 && col < m;
                if (inside && !seen[row][col] && campus[row].charAt(col) != 'X') {
                    seen[row][col] = true;
                    queue.add(new int[] {row, col});
                }
            }
        }
        System.out.println(people == 0 ? "TT" : Integer.toString(people));
    }
}
