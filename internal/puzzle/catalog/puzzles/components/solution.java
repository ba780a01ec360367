// Start a breadth-first search at every bead that is still unmarked, and count the searches.
import java.io.*;
import java.util.*;

class Main {
    static void markComponent(int start, List<List<Integer>> neighbours, boolean[] seen) {
        Queue<Integer> queue = new ArrayDeque<>();
        seen[start] = true;
        queue.add(start);
        while (!queue.isEmpty()) {
            int x = queue.remove();
            for (int y : neighbours.get(x)) {
                if (!seen[y]) {
                    seen[y] = true;
                    queue.add(y);
                }
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        int m = Integer.parseInt(line.nextToken());
        List<List<Integer>> neighbours = new ArrayList<>();
        for (int x = 0; x <= n; x++) {
            neighbours.add(new ArrayList<>());
        }
        for (int i = 0; i < m; i++) {
            line = new StringTokenizer(in.readLine());
            int a = Integer.parseInt(line.nextToken());
            int b = Integer.parseInt(line.nextToken());
            neighbours.get(a).add(b);
            neighbours.get(b).add(a);
        }

        boolean[] seen = new boolean[n + 1];
        int components = 0;
        // The loop goes over the beads, not the threads, so that a loose bead counts too.
        for (int x = 1; x <= n; x++) {
            if (!seen[x]) {
                markComponent(x, neighbours, seen);
                components++;
            }
        }
        System.out.println(components);
    }
}
