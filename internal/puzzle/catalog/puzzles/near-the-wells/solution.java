// Breadth-first search from all the wells at once. It finds the plots in order of distance,
// so the first k that it finds are the best.
import java.io.*;
import java.util.*;

class Main {
    static final int[] STEPS = {-1, 1};
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int k = nextInt();
        // The road is too long for an array, but only n + k plots are ever touched.
        Map<Integer, Integer> distance = new HashMap<>();
        Queue<Integer> queue = new ArrayDeque<>();
        for (int i = 0; i < n; i++) {
            int well = nextInt();
            distance.put(well, 0);
            queue.add(well);
        }

        int houses = 0;
        // With a single well the sum reaches 2.5 billion, which does not fit an int.
        long total = 0;
        while (houses < k) {
            int plot = queue.remove();
            int walk = distance.get(plot) + 1;
            for (int step : STEPS) {
                int next = plot + step;
                if (houses < k && !distance.containsKey(next)) {
                    distance.put(next, walk);
                    queue.add(next);
                    houses++;
                    total += walk;
                }
            }
        }
        System.out.println(total);
    }
}
