// Dijkstra's algorithm from all three stations at once gives each plot its drive from the nearest.
import java.io.*;
import java.util.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    // A way to a plot, and its length: one road, or a whole drive from a station.
    static class Way implements Comparable<Way> {
        final int plot;
        final int length;

        Way(int plot, int length) {
            this.plot = plot;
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

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        // No drive is longer than 100,000 * 10,000, which fits an int.
        int[] shortest = new int[n + 1];
        Arrays.fill(shortest, Integer.MAX_VALUE);
        Queue<Way> heap = new PriorityQueue<>();
        for (int i = 0; i < 3; i++) {
            int station = nextInt();
            shortest[station] = 0;
            heap.add(new Way(station, 0));
        }
        int m = nextInt();
        List<List<Way>> roads = new ArrayList<>();
        for (int plot = 0; plot <= n; plot++) {
            roads.add(new ArrayList<>());
        }
        for (int i = 0; i < m; i++) {
            int a = nextInt();
            int b = nextInt();
            int length = nextInt();
            roads.get(a).add(new Way(b, length));
            roads.get(b).add(new Way(a, length));
        }

        while (!heap.isEmpty()) {
            Way drive = heap.remove();
            if (drive.length > shortest[drive.plot]) {
                continue;
            }
            for (Way road : roads.get(drive.plot)) {
                int length = drive.length + road.length;
                if (length < shortest[road.plot]) {
                    shortest[road.plot] = length;
                    heap.add(new Way(road.plot, length));
                }
            }
        }

        int farthest = 1;
        for (int plot = 2; plot <= n; plot++) {
            // Only a strictly longer drive wins, so a tie goes to the smaller number.
            if (shortest[plot] > shortest[farthest]) {
                farthest = plot;
            }
        }
        System.out.println(farthest);
    }
}
