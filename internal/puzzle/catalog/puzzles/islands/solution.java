// Flood fill with eight neighbours: sink each island as it is counted.
import java.io.*;
import java.util.*;

class Main {
    static void sink(boolean[][] land, int startRow, int startColumn) {
        int h = land.length;
        int w = land[0].length;
        Deque<int[]> stack = new ArrayDeque<>();
        land[startRow][startColumn] = false;
        stack.push(new int[] {startRow, startColumn});
        while (!stack.isEmpty()) {
            int[] cell = stack.pop();
            // The 3 by 3 square includes the cell itself, which is harmless: it has sunk already.
            for (int r = cell[0] - 1; r <= cell[0] + 1; r++) {
                for (int c = cell[1] - 1; c <= cell[1] + 1; c++) {
                    if (r >= 0 && r < h && c >= 0 && c < w && land[r][c]) {
                        land[r][c] = false;
                        stack.push(new int[] {r, c});
                    }
                }
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        while (true) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            int w = Integer.parseInt(line.nextToken());
            int h = Integer.parseInt(line.nextToken());
            // Only here, in place of the sizes, does "0 0" end the input.
            if (w == 0 && h == 0) {
                break;
            }
            boolean[][] land = new boolean[h][w];
            for (int r = 0; r < h; r++) {
                line = new StringTokenizer(in.readLine());
                for (int c = 0; c < w; c++) {
                    land[r][c] = line.nextToken().equals("1");
                }
            }

            int islands = 0;
            for (int r = 0; r < h; r++) {
                for (int c = 0; c < w; c++) {
                    if (land[r][c]) {
                        sink(land, r, c);
                        islands++;
                    }
                }
            }
            System.out.println(islands);
        }
    }
}
