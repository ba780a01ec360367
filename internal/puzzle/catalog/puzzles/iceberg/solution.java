// Simulate the days on a list of the cells that still have ice.
// After each, a flood fill from one of them shows whether they are all in one piece.
import java.io.*;
import java.util.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    // A cell is one number, row * m + column, and a step is an offset. The edge is water, so no step leaves the lake.
    static int[] steps;
    static int[] thickness;

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // Returns the cells that still have ice after one more day.
    static int[] melt(int[] ice) {
        // Count all the losses first, so that a cell which melts today is not yet water to its neighbours.
        int[] loss = new int[ice.length];
        for (int i = 0; i < ice.length; i++) {
            for (int step : steps) {
                if (thickness[ice[i] + step] == 0) {
                    loss[i]++;
                }
            }
        }
        int[] left = new int[ice.length];
        int count = 0;
        for (int i = 0; i < ice.length; i++) {
            int cell = ice[i];
            thickness[cell] = Math.max(0, thickness[cell] - loss[i]);
            if (thickness[cell] > 0) {
                left[count] = cell;
                count++;
            }
        }
        return Arrays.copyOf(left, count);
    }

    static boolean isOnePiece(int[] ice) {
        boolean[] seen = new boolean[thickness.length];
        int[] queue = new int[ice.length];
        seen[ice[0]] = true;
        queue[0] = ice[0];
        int tail = 1;
        for (int head = 0; head < tail; head++) {
            for (int step : steps) {
                int next = queue[head] + step;
                if (thickness[next] > 0 && !seen[next]) {
                    seen[next] = true;
                    queue[tail] = next;
                    tail++;
                }
            }
        }
        return tail == ice.length;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        steps = new int[] {-m, m, -1, 1};
        thickness = new int[n * m];
        int[] found = new int[n * m];
        int count = 0;
        for (int cell = 0; cell < n * m; cell++) {
            thickness[cell] = nextInt();
            if (thickness[cell] > 0) {
                found[count] = cell;
                count++;
            }
        }

        int[] ice = Arrays.copyOf(found, count);
        int days = 0;
        while (ice.length > 0 && isOnePiece(ice)) {
            ice = melt(ice);
            days++;
        }
        System.out.println(ice.length == 0 ? 0 : days);
    }
}
