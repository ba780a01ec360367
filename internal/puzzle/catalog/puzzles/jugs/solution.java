// Breadth-first search over the amounts in the three jugs.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int[] capacity = new int[3];
        for (int jug = 0; jug < 3; jug++) {
            capacity[jug] = Integer.parseInt(line.nextToken());
        }

        // No water is lost, so the first two amounts fix the third.
        boolean[][] seen = new boolean[capacity[0] + 1][capacity[1] + 1];
        Queue<int[]> queue = new ArrayDeque<>();
        seen[0][0] = true;
        queue.add(new int[] {0, 0, capacity[2]});
        Set<Integer> amounts = new TreeSet<>();
        while (!queue.isEmpty()) {
            int[] water = queue.remove();
            if (water[0] == 0) {
                amounts.add(water[2]);
            }
            for (int from = 0; from < 3; from++) {
                for (int to = 0; to < 3; to++) {
                    if (from == to) {
                        continue;
                    }
                    int poured = Math.min(water[from], capacity[to] - water[to]);
                    int[] next = water.clone();
                    next[from] -= poured;
                    next[to] += poured;
                    if (!seen[next[0]][next[1]]) {
                        seen[next[0]][next[1]] = true;
                        queue.add(next);
                    }
                }
            }
        }

        StringJoiner out = new StringJoiner(" ");
        for (int amount : amounts) {
            out.add(Integer.toString(amount));
        }
        System.out.println(out);
    }
}
