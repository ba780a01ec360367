// Dijkstra's algorithm twice from the host: on the lanes as they are, and on the lanes reversed.
import java.io.*;
import java.util.*;

class Main {
    // lanes.get(u) holds a pair {v, w} for each lane out of house u.
    static int[] dijkstra(List<List<int[]>> lanes, int start) {
        int[] dist = new int[lanes.size()];
        Arrays.fill(dist, Integer.MAX_VALUE);
        // An entry is {time, house}, and the least time comes out first.
        PriorityQueue<int[]> heap = new PriorityQueue<>((x, y) -> Integer.compare(x[0], y[0]));
        dist[start] = 0;
        heap.add(new int[] {0, start});
        while (!heap.isEmpty()) {
            int[] entry = heap.remove();
            int time = entry[0];
            int u = entry[1];
            if (time > dist[u]) {
                continue;
            }
            for (int[] lane : lanes.get(u)) {
                int v = lane[0];
                int w = lane[1];
                if (time + w < dist[v]) {
                    dist[v] = time + w;
                    heap.add(new int[] {dist[v], v});
                }
            }
        }
        return dist;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        int m = Integer.parseInt(line.nextToken());
        int host = Integer.parseInt(line.nextToken());
        List<List<int[]>> forward = new ArrayList<>();
        List<List<int[]>> backward = new ArrayList<>();
        for (int u = 0; u <= n; u++) {
            forward.add(new ArrayList<>());
            backward.add(new ArrayList<>());
        }
        for (int i = 0; i < m; i++) {
            line = new StringTokenizer(in.readLine());
            int u = Integer.parseInt(line.nextToken());
            int v = Integer.parseInt(line.nextToken());
            int w = Integer.parseInt(line.nextToken());
            forward.get(u).add(new int[] {v, w});
            backward.get(v).add(new int[] {u, w});
        }

        // A way to the party, read backwards, is a way from the party on the reversed lanes.
        int[] there = dijkstra(backward, host);
        int[] back = dijkstra(forward, host);
        int longest = 0;
        for (int house = 1; house <= n; house++) {
            longest = Math.max(longest, there[house] + back[house]);
        }
        System.out.println(longest);
    }
}
