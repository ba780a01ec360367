// Breadth-first search over the places of both marbles. One move is a whole tilt.
import java.io.*;
import java.util.*;

class Main {
    static final int MOST_TILTS = 10;
    // The rows of the box, joined end to end, so that a cell is one number and a direction is an offset.
    static String box;

    // Where a marble would stop if it were alone: in the hole, or before a wall.
    static int roll(int cell, int step) {
        while (box.charAt(cell) != 'O' && box.charAt(cell + step) != '#') {
            cell += step;
        }
        return cell;
    }

    static int fewestTilts(int width) {
        int[] steps = {-width, width, -1, 1};
        int hole = box.indexOf('O');
        int startRed = box.indexOf('R');
        int startBlue = box.indexOf('B');
        boolean[][] seen = new boolean[box.length()][box.length()];
        Queue<int[]> queue = new ArrayDeque<>();
        seen[startRed][startBlue] = true;
        queue.add(new int[] {startRed, startBlue, 0});
        while (!queue.isEmpty()) {
            int[] state = queue.remove();
            int red = state[0];
            int blue = state[1];
            int tilts = state[2];
            if (tilts == MOST_TILTS) {
                break;
            }
            for (int step : steps) {
                int nextRed = roll(red, step);
                int nextBlue = roll(blue, step);
                // Blue is tested first, since it loses the game even if red drops too.
                if (nextBlue == hole) {
                    continue;
                }
                if (nextRed == hole) {
                    return tilts + 1;
                }
                if (nextRed == nextBlue) {
                    // The marble that rolled farther was behind, and stops one cell short.
                    if (Math.abs(nextRed - red) > Math.abs(nextBlue - blue)) {
                        nextRed -= step;
                    } else {
                        nextBlue -= step;
                    }
                }
                if (!seen[nextRed][nextBlue]) {
                    seen[nextRed][nextBlue] = true;
                    queue.add(new int[] {nextRed, nextBlue, tilts + 1});
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sizes = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(sizes.nextToken());
        int m = Integer.parseInt(sizes.nextToken());
        StringBuilder rows = new StringBuilder();
        for (int row = 0; row < n; row++) {
            rows.append(in.readLine().trim());
        }
        box = rows.toString();
        System.out.println(fewestTilts(m));
    }
}
