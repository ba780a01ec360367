// Breadth-first search from plant s over the records.
import java.io.*;
import java.util.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int s = nextInt();
        int t = nextInt();
        int m = nextInt();
        List<List<Integer>> relatives = new ArrayList<>();
        for (int plant = 0; plant <= n; plant++) {
            relatives.add(new ArrayList<>());
        }
        for (int i = 0; i < m; i++) {
            int parent = nextInt();
            int child = nextInt();
            // A step may go up or down the family, so each record works both ways.
            relatives.get(parent).add(child);
            relatives.get(child).add(parent);
        }

        int[] steps = new int[n + 1];
        Arrays.fill(steps, -1);
        Queue<Integer> queue = new ArrayDeque<>();
        steps[s] = 0;
        queue.add(s);
        while (!queue.isEmpty()) {
            int plant = queue.remove();
            for (int next : relatives.get(plant)) {
                if (steps[next] == -1) {
                    steps[next] = steps[plant] + 1;
                    queue.add(next);
                }
            }
        }
        System.out.println(steps[t]);
    }
}
