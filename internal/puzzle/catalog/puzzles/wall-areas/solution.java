// Flood fill each room once, collecting the walls round it, and then add its area to each of those walls.
import java.io.*;
import java.util.*;

class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static int n;
    static int m;
    static boolean[][] wall;
    static boolean[][] seen;
    // For a wall, the areas of the rooms beside it that have been measured so far.
    static int[][] beside;

    static void shareRoom(int startRow, int startCol) {
        // A set holds a wall once, however many sides it shares with the room. A wall is row * m + column here.
        Set<Integer> rim = new HashSet<>();
        Queue<int[]> queue = new ArrayDeque<>();
        seen[startRow][startCol] = true;
        queue.add(new int[] {startRow, startCol});
        int area = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            area++;
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                if (row < 0 || row >= n || col < 0 || col >= m) {
                    continue;
                }
                if (wall[row][col]) {
                    rim.add(row * m + col);
                } else if (!seen[row][col]) {
                    seen[row][col] = true;
                    queue.add(new int[] {row, col});
                }
            }
        }
        for (int cell : rim) {
            beside[cell / m][cell % m] += area;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sizes = new StringTokenizer(in.readLine());
        n = Integer.parseInt(sizes.nextToken());
        m = Integer.parseInt(sizes.nextToken());
        wall = new boolean[n][m];
        for (int row = 0; row < n; row++) {
            String line = in.readLine();
            for (int col = 0; col < m; col++) {
                wall[row][col] = line.charAt(col) == '1';
            }
        }

        seen = new boolean[n][m];
        beside = new int[n][m];
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) {
                if (!wall[row][col] && !seen[row][col]) {
                    shareRoom(row, col);
                }
            }
        }

        StringBuilder out = new StringBuilder();
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < m; col++) {
                // The wall's own cell counts too.
                int answer = wall[row][col] ? beside[row][col] + 1 : 0;
                out.append(answer % 10);
            }
            out.append('\n');
        }
        System.out.print(out);
    }
}
