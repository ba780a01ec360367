// Breadth-first search from all the ripe tomatoes at once, a day at a time.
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

        // The tray is stored row after row, inside a border of empty hollows that saves the range tests.
        int width = m + 2;
        int[] g = new int[(n + 2) * width];
        Arrays.fill(g, EMPTY);
        List<Integer> front = new ArrayList<>();
        int green = 0;
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= m; c++) {
                int cell = r * width + c;
                g[cell] = nextInt();
                if (g[cell] == GREEN) {
                    green++;
                } else if (g[cell] == RIPE) {
                    front.add(cell);
                }
            }
        }

        int[] steps = {-1, 1, -width, width};
        int days = 0;
        while (green > 0 && !front.isEmpty()) {
            // Only the tomatoes that have just ripened can still have a green neighbour.
            List<Integer> nextFront = new ArrayList<>();
            for (int cell : front) {
                for (int step : steps) {
                    int next = cell + step;
                    if (g[next] == GREEN) {
                        g[next] = RIPE;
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
