// Mark the tiles under the rugs, and then flood fill each bare patch to find its area.
import java.io.*;
import java.util.*;

class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int height;
    static int width;
    // covered[y][x] is for the tile whose lower left corner is the point (x, y).
    static boolean[][] covered;

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // Returns the area of a patch, and covers it so that it is not found again.
    static int measure(int startX, int startY) {
        Queue<int[]> queue = new ArrayDeque<>();
        covered[startY][startX] = true;
        queue.add(new int[] {startX, startY});
        int area = 0;
        while (!queue.isEmpty()) {
            int[] tile = queue.remove();
            area++;
            for (int[] step : STEPS) {
                int x = tile[0] + step[0];
                int y = tile[1] + step[1];
                boolean inside = x >= 0 && x < width && y >= 0 && y < height;
                if (inside && !covered[y][x]) {
                    covered[y][x] = true;
                    queue.add(new int[] {x, y});
                }
            }
        }
        return area;
    }

    public static void main(String[] args) throws IOException {
        height = nextInt();
        width = nextInt();
        int rugs = nextInt();
        covered = new boolean[height][width];
        for (int i = 0; i < rugs; i++) {
            int x1 = nextInt();
            int y1 = nextInt();
            int x2 = nextInt();
            int y2 = nextInt();
            // The corners are points, not tiles, so x2 and y2 themselves are left out.
            for (int y = y1; y < y2; y++) {
                Arrays.fill(covered[y], x1, x2, true);
            }
        }

        List<Integer> areas = new ArrayList<>();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (!covered[y][x]) {
                    areas.add(measure(x, y));
                }
            }
        }
        Collections.sort(areas);

        StringJoiner out = new StringJoiner(" ");
        for (int area : areas) {
            out.add(Integer.toString(area));
        }
        System.out.println(areas.size());
        System.out.println(out);
    }
}
