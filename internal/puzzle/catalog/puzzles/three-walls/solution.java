// Try every three empty plots as the new walls, and spread the weed by breadth-first search for each choice.
import java.io.*;
import java.util.*;

class Main {
    static final int EMPTY = 0;
    static final int WALL = 1;
    static final int WEED = 2;
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    // A plot is one number, row * width + column, in a garden with a border of walls. A step is an offset.
    static int[] steps;
    static final List<Integer> weeds = new ArrayList<>();

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // Lets the weed grow in this garden, and returns how many empty plots it takes.
    static int spread(int[] garden) {
        Queue<Integer> queue = new ArrayDeque<>(weeds);
        int lost = 0;
        while (!queue.isEmpty()) {
            int plot = queue.remove();
            for (int step : steps) {
                int next = plot + step;
                if (garden[next] == EMPTY) {
                    garden[next] = WEED;
                    lost++;
                    queue.add(next);
                }
            }
        }
        return lost;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        int width = m + 2;
        steps = new int[] {-width, width, -1, 1};
        int[] garden = new int[(n + 2) * width];
        Arrays.fill(garden, WALL);
        List<Integer> empty = new ArrayList<>();
        for (int row = 1; row <= n; row++) {
            for (int col = 1; col <= m; col++) {
                int plot = row * width + col;
                garden[plot] = nextInt();
                if (garden[plot] == EMPTY) {
                    empty.add(plot);
                } else if (garden[plot] == WEED) {
                    weeds.add(plot);
                }
            }
        }

        int most = 0;
        for (int first = 0; first < empty.size(); first++) {
            for (int second = first + 1; second < empty.size(); second++) {
                for (int third = second + 1; third < empty.size(); third++) {
                    // Work on a copy, so that each choice starts from the same garden.
                    int[] trial = garden.clone();
                    trial[empty.get(first)] = WALL;
                    trial[empty.get(second)] = WALL;
                    trial[empty.get(third)] = WALL;
                    int clean = empty.size() - 3 - spread(trial);
                    most = Math.max(most, clean);
                }
            }
        }
        System.out.println(most);
    }
}
