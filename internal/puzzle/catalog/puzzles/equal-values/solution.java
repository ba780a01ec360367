// Breadth-first search over the rooms, using each group of equal values only once.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int[] a = new int[n];
        Map<Integer, List<Integer>> cellsWith = new HashMap<>();
        StringTokenizer line = new StringTokenizer(in.readLine());
        for (int x = 0; x < n; x++) {
            a[x] = Integer.parseInt(line.nextToken());
            cellsWith.computeIfAbsent(a[x], value -> new ArrayList<>()).add(x);
        }

        int[] dist = new int[n];
        Arrays.fill(dist, -1);
        Queue<Integer> queue = new ArrayDeque<>();
        dist[0] = 0;
        queue.add(0);
        while (!queue.isEmpty()) {
            int x = queue.remove();
            List<Integer> next = new ArrayList<>();
            next.add(x - 1);
            next.add(x + 1);
            // The first room of a group reaches all the others. Removing the group keeps the search linear.
            List<Integer> group = cellsWith.remove(a[x]);
            if (group != null) {
                next.addAll(group);
            }
            for (int y : next) {
                if (y >= 0 && y < n && dist[y] == -1) {
                    dist[y] = dist[x] + 1;
                    queue.add(y);
                }
            }
        }
        System.out.println(dist[n - 1]);
    }
}
