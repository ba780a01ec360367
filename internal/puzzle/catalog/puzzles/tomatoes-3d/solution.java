// Breadth-first search from all the ripe tomatoes at once, in six directions, a day at a time.
import java.io.*;
import java.util.*;

class Main {
    static final int GREEN = 0;
    static final int RIPE = 1;
    static final int EMPTY = -1;

    // There can be a million numbers, and this reads them without making a string of each.
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int m = nextInt();
        int n = nextInt();
        int h = nextInt();

        // The rack is one flat array. Empty slots on all six sides keep a step from wrapping round.
        int width = m + 2;
        int area = (n + 2) * width;
        int[] box = new int[(h + 2) * area];
        Arrays.fill(box, EMPTY);
        List<Integer> front = new ArrayList<>();
        int green = 0;
        for (int tray = 1; tray <= h; tray++) {
            for (int r = 1; r <= n; r++) {
                for (int c = 1; c <= m; c++) {
                    int slot = tray * area + r * width + c;
                    box[slot] = nextInt();
                    if (box[slot] == GREEN) {
                        green++;
                    } else if (box[slot] == RIPE) {
                        front.add(slot);
                    }
                }
            }
        }

        int[] steps = {-1, 1, -width, width, -area, area};
        int days = 0;
        while (green > 0 && !front.isEmpty()) {
            // Only the tomatoes that have just ripened can still have a green neighbour.
            List<Integer> nextFront = new ArrayList<>();
            for (int slot : front) {
                for (int step : steps) {
                    int next = slot + step;
                    if (box[next] == GREEN) {
                        box[next] = RIPE;
                        green--;
                        nextFront.add(next);
                    }
                }
            }
            front = nextFront;
            days++;
        }
        System.out.println(green == 0 ? days : -1);
    }
}
