// Dijkstra's algorithm from every village, adding up the parcels of the villages that it settles.
import java.io.*;
import java.util.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static final List<List<Way>> paths = new ArrayList<>();
    static int[] items;

    // A way to a village, and its length: one path, or a whole walk from the landing place.
    static class Way implements Comparable<Way> {
        final int village;
        final int length;

        Way(int village, int length) {
            this.village = village;
            this.length = length;
        }

        @Override
        public int compareTo(Way other) {
            return Integer.compare(length, other.length);
        }
    }

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static int collect(int landing, int radius) {
        // Starting just beyond the radius keeps every longer walk out of the heap.
        int[] distance = new int[items.length];
        Arrays.fill(distance, radius + 1);
        Queue<Way> heap = new PriorityQueue<>();
        distance[landing] = 0;
        heap.add(new Way(landing, 0));
        int parcels = 0;
        while (!heap.isEmpty()) {
            Way walk = heap.remove();
            // Skipping the walks that have been beaten counts each village just once.
            if (walk.length > distance[walk.village]) {
                continue;
            }
            parcels += items[walk.village];
            for (Way path : paths.get(walk.village)) {
                int length = walk.length + path.length;
                if (length < distance[path.village]) {
                    distance[path.village] = length;
                    heap.add(new Way(path.village, length));
                }
            }
        }
        return parcels;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int radius = nextInt();
        int m = nextInt();
        items = new int[n];
        for (int village = 0; village < n; village++) {
            items[village] = nextInt();
            paths.add(new ArrayList<>());
        }
        for (int i = 0; i < m; i++) {
            int a = nextInt() - 1;
            int b = nextInt() - 1;
            int length = nextInt();
            paths.get(a).add(new Way(b, length));
            paths.get(b).add(new Way(a, length));
        }

        int most = 0;
        for (int landing = 0; landing < n; landing++) {
            most = Math.max(most, collect(landing, radius));
        }
        System.out.println(most);
    }
}
