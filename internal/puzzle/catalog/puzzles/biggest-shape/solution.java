// Label and measure every shape once, by flood fill. A tile in a gap joins the different shapes beside it.
import java.io.*;
import java.util.*;

class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    // Both grids have a border of gaps. A gap has the label 0, whose size is 0.
    static boolean[][] tile;
    static int[][] label;
    static int[] size;

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static void fill(int shape, int startRow, int startCol) {
        Queue<int[]> queue = new ArrayDeque<>();
        label[startRow][startCol] = shape;
        queue.add(new int[] {startRow, startCol});
        while (!queue.isEmpty()) {
            int[] cell = queue.remove();
            size[shape]++;
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                if (tile[row][col] && label[row][col] == 0) {
                    label[row][col] = shape;
                    queue.add(new int[] {row, col});
                }
            }
        }
    }

    static int sizeWithTileAt(int row, int col) {
        // One shape may touch the gap on several sides, and must count only once.
        List<Integer> joined = new ArrayList<>(STEPS.length);
        int total = 1;
        for (int[] step : STEPS) {
            int shape = label[row + step[0]][col + step[1]];
            if (!joined.contains(shape)) {
                joined.add(shape);
                total += size[shape];
            }
        }
        return total;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        tile = new boolean[n + 2][m + 2];
        for (int row = 1; row <= n; row++) {
            for (int col = 1; col <= m; col++) {
                tile[row][col] = nextInt() == 1;
            }
        }

        label = new int[n + 2][m + 2];
        size = new int[n * m + 1];
        int shapes = 0;
        for (int row = 1; row <= n; row++) {
            for (int col = 1; col <= m; col++) {
                if (tile[row][col] && label[row][col] == 0) {
                    shapes++;
                    fill(shapes, row, col);
                }
            }
        }

        int largest = 0;
        for (int row = 1; row <= n; row++) {
            for (int col = 1; col <= m; col++) {
                if (!tile[row][col]) {
                    largest = Math.max(largest, sizeWithTileAt(row, col));
                }
            }
        }
        System.out.println(largest);
    }
}
