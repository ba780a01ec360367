// Breadth-first search that remembers where each position was reached from.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int s = Integer.parseInt(line.nextToken());
        int t = Integer.parseInt(line.nextToken());

        // Beyond the cat it is best to walk back, so no fastest route goes further than this.
        int limit = 2 * Math.max(s, t);
        // The parents also serve as the visited marks: -1 means not found yet.
        int[] parent = new int[limit + 1];
        Arrays.fill(parent, -1);
        Queue<Integer> queue = new ArrayDeque<>();
        parent[s] = s;
        queue.add(s);
        while (parent[t] == -1) {
            int x = queue.remove();
            for (int y : new int[] {x - 1, x + 1, 2 * x}) {
                if (y >= 0 && y <= limit && parent[y] == -1) {
                    parent[y] = x;
                    queue.add(y);
                }
            }
        }

        // The parents lead from t back to s, so the route comes out backwards.
        List<String> route = new ArrayList<>();
        for (int x = t; x != s; x = parent[x]) {
            route.add(String.valueOf(x));
        }
        route.add(String.valueOf(s));
        Collections.reverse(route);
        System.out.println(route.size() - 1);
        System.out.println(String.join(" ", route));
    }
}
