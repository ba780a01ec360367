// Count the patches by flood fill, twice: in the window as it is, and with green repainted as red.
import java.io.*;
import java.util.*;

class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static void fill(String[] window, boolean[][] seen, int startRow, int startCol) {
        int n = window.length;
        char colour = window[startRow].charAt(startCol);
        Queue<int[]> queue = new ArrayDeque<>();
        seen[startRow][startCol] = true;
        queue.add(new int[] {startRow, startCol});
        while (!queue.isEmpty()) {
            int[] pane = queue.remove();
            for (int[] step : STEPS) {
                int row = pane[0] + step[0];
                int col = pane[1] + step[1];
                boolean inside = row >= 0 && row < n && col >= 0 && col < n;
                if (inside && !seen[row][col] && window[row].charAt(col) == colour) {
                    seen[row][col] = true;
                    queue.add(new int[] {row, col});
                }
            }
        }
    }

    static int countPatches(String[] window) {
        int n = window.length;
        boolean[][] seen = new boolean[n][n];
        int patches = 0;
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) {
                // There is no background: every pane that is still unseen begins a patch.
                if (!seen[row][col]) {
                    patches++;
                    fill(window, seen, row, col);
                }
            }
        }
        return patches;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        String[] byDay = new String[n];
        String[] byNight = new String[n];
        for (int row = 0; row < n; row++) {
            byDay[row] = in.readLine();
            byNight[row] = byDay[row].replace('G', 'R');
        }
        System.out.println(countPatches(byDay) + " " + countPatches(byNight));
    }
}
