// Flood fill over a set of positions: take out one whole patch at a time, and count the rounds.
import java.io.*;
import java.util.*;

class Main {
    // A position is row * WIDTH + column. This is wider than any field, so rows never touch end to end.
    static final int WIDTH = 100;
    static final int[] STEPS = {-1, 1, -WIDTH, WIDTH};

    static int countPatches(Set<Integer> cabbages) {
        int patches = 0;
        while (!cabbages.isEmpty()) {
            int start = cabbages.iterator().next();
            cabbages.remove(start);
            patches++;
            // No distance is asked for, so a stack does as well as a queue.
            Deque<Integer> stack = new ArrayDeque<>();
            stack.push(start);
            while (!stack.isEmpty()) {
                int position = stack.pop();
                for (int step : STEPS) {
                    // A cell outside the field is never in the set, so no range test is needed.
                    int next = position + step;
                    if (cabbages.contains(next)) {
                        cabbages.remove(next);
                        stack.push(next);
                    }
                }
            }
        }
        return patches;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int cases = Integer.parseInt(in.readLine().trim());
        for (int test = 0; test < cases; test++) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            // The width and the height are not needed.
            line.nextToken();
            line.nextToken();
            int k = Integer.parseInt(line.nextToken());
            Set<Integer> cabbages = new HashSet<>();
            for (int i = 0; i < k; i++) {
                line = new StringTokenizer(in.readLine());
                int column = Integer.parseInt(line.nextToken());
                int row = Integer.parseInt(line.nextToken());
                cabbages.add(row * WIDTH + column);
            }
            System.out.println(countPatches(cabbages));
        }
    }
}
