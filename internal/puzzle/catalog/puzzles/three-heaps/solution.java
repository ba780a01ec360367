// Breadth-first search over the sizes of the heaps, kept in increasing order.
import java.io.*;
import java.util.*;

class Main {
    static boolean canLevel(int[] start) {
        int total = start[0] + start[1] + start[2];
        if (total % 3 != 0) {
            return false;
        }
        // The total never changes, so the two smaller heaps fix the third.
        boolean[][] seen = new boolean[total + 1][total + 1];
        Queue<int[]> queue = new ArrayDeque<>();
        seen[start[0]][start[1]] = true;
        queue.add(start);
        while (!queue.isEmpty()) {
            int[] heaps = queue.remove();
            if (heaps[0] == heaps[2]) {
                return true;
            }
            for (int small = 0; small < 3; small++) {
                for (int large = small + 1; large < 3; large++) {
                    if (heaps[small] == heaps[large]) {
                        continue;
                    }
                    int[] next = heaps.clone();
                    next[small] += heaps[small];
                    next[large] -= heaps[small];
                    Arrays.sort(next);
                    if (!seen[next[0]][next[1]]) {
                        seen[next[0]][next[1]] = true;
                        queue.add(next);
                    }
                }
            }
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int[] heaps = new int[3];
        for (int i = 0; i < 3; i++) {
            heaps[i] = Integer.parseInt(line.nextToken());
        }
        Arrays.sort(heaps);
        System.out.println(canLevel(heaps) ? 1 : 0);
    }
}
