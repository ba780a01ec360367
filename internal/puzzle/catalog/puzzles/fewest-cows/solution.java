// Dijkstra's algorithm from gate 1, with the cows as the lengths of the footpaths.
import java.io.*;
import java.util.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    // A way to a gate, and the cows along it: one footpath, or a whole route from gate 1.
    static class Way implements Comparable<Way> {
        final int gate;
        final int cows;

        Way(int gate, int cows) {
            this.gate = gate;
            this.cows = cows;
        }

        @Override
        public int compareTo(Way other) {
            return Integer.compare(cows, other.cows);
        }
    }

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        List<List<Way>> footpaths = new ArrayList<>();
        for (int gate = 0; gate <= n; gate++) {
            footpaths.add(new ArrayList<>());
        }
        for (int i = 0; i < m; i++) {
            int a = nextInt();
            int b = nextInt();
            int cows = nextInt();
            footpaths.get(a).add(new Way(b, cows));
            footpaths.get(b).add(new Way(a, cows));
        }

        int[] fewest = new int[n + 1];
        Arrays.fill(fewest, Integer.MAX_VALUE);
        Queue<Way> heap = new PriorityQueue<>();
        fewest[1] = 0;
        heap.add(new Way(1, 0));
        while (!heap.isEmpty()) {
            Way route = heap.remove();
            // A better route to this gate was found while this one waited in the heap.
            if (route.cows > fewest[route.gate]) {
                continue;
            }
            for (Way footpath : footpaths.get(route.gate)) {
                int cows = route.cows + footpath.cows;
                if (cows < fewest[footpath.gate]) {
                    fewest[footpath.gate] = cows;
                    heap.add(new Way(footpath.gate, cows));
                }
            }
        }
        System.out.println(fewest[n]);
    }
}
