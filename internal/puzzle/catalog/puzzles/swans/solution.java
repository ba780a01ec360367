// Two searches that never start again. One melts a layer of ice each night. The other floods from one boat,
// and goes on each day from the ice that stopped it the day before.
import java.io.*;
import java.util.*;

class Main {
    static final char BANK = '#';
    static final char ICE = 'X';
    static final char WATER = '.';
    // A cell is one number, row * width + column, in a grid with a border of bank. A step is an offset.
    static int[] steps;
    static char[] pond;
    static boolean[] seen;

    // A queue of plain ints, since two million Integer objects would be slow. No cell is added twice.
    static class Cells {
        final int[] cells = new int[pond.length];
        int head = 0;
        int tail = 0;

        void add(int cell) {
            cells[tail] = cell;
            tail++;
        }

        int remove() {
            head++;
            return cells[head - 1];
        }

        int size() {
            return tail - head;
        }
    }

    // Melts the ice beside the newest water. Those cells take its place in the queue, and wait for the next night.
    static void melt(Cells fresh) {
        for (int left = fresh.size(); left > 0; left--) {
            int cell = fresh.remove();
            for (int step : steps) {
                int next = cell + step;
                if (pond[next] == ICE) {
                    pond[next] = WATER;
                    fresh.add(next);
                }
            }
        }
    }

    static void flood(Cells open, Cells blocked) {
        while (open.size() > 0) {
            int cell = open.remove();
            for (int step : steps) {
                int next = cell + step;
                if (seen[next] || pond[next] == BANK) {
                    continue;
                }
                seen[next] = true;
                if (pond[next] == ICE) {
                    blocked.add(next);
                } else {
                    open.add(next);
                }
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sizes = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(sizes.nextToken());
        int m = Integer.parseInt(sizes.nextToken());
        int width = m + 2;
        steps = new int[] {-width, width, -1, 1};
        pond = new char[(n + 2) * width];
        Arrays.fill(pond, BANK);
        Cells fresh = new Cells();
        List<Integer> boats = new ArrayList<>();
        for (int row = 1; row <= n; row++) {
            String line = in.readLine();
            for (int col = 1; col <= m; col++) {
                int cell = row * width + col;
                pond[cell] = line.charAt(col - 1);
                if (pond[cell] == 'L') {
                    boats.add(cell);
                    pond[cell] = WATER;
                }
                if (pond[cell] == WATER) {
                    fresh.add(cell);
                }
            }
        }

        seen = new boolean[pond.length];
        Cells open = new Cells();
        Cells blocked = new Cells();
        seen[boats.get(0)] = true;
        open.add(boats.get(0));
        flood(open, blocked);
        int nights = 0;
        while (!seen[boats.get(1)]) {
            melt(fresh);
            nights++;
            // The ice that stopped the boat was beside water, so all of it has just melted.
            while (blocked.size() > 0) {
                open.add(blocked.remove());
            }
            flood(open, blocked);
        }
        System.out.println(nights);
    }
}
