// Breadth-first search from computer 1, over adjacency lists.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int m = Integer.parseInt(in.readLine().trim());
        List<List<Integer>> neighbours = new ArrayList<>();
        for (int x = 0; x <= n; x++) {
            neighbours.add(new ArrayList<>());
        }
        for (int i = 0; i < m; i++) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            int u = Integer.parseInt(line.nextToken());
            int v = Integer.parseInt(line.nextToken());
            // A cable works both ways, so it goes into both lists.
            neighbours.get(u).add(v);
            neighbours.get(v).add(u);
        }

        boolean[] infected = new boolean[n + 1];
        Queue<Integer> queue = new ArrayDeque<>();
        infected[1] = true;
        queue.add(1);
        // Only new infections are counted, which leaves out computer 1.
        int caught = 0;
        while (!queue.isEmpty()) {
            int x = queue.remove();
            for (int y : neighbours.get(x)) {
                if (!infected[y]) {
                    infected[y] = true;
                    caught++;
                    queue.add(y);
                }
            }
        }
        System.out.println(caught);
    }
}
