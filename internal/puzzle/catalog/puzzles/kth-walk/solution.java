// Dijkstra's algorithm, keeping the k shortest walks to each square in place of just one.
import java.io.*;
import java.util.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    // A way to a square, and its length: one street, or a whole walk from square 1.
    static class Way implements Comparable<Way> {
        final int square;
        final int length;

        Way(int square, int length) {
            this.square = square;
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
        int m = nextInt();
        int k = nextInt();
        List<List<Way>> streets = new ArrayList<>();
        // The k least lengths found so far for each square, with the greatest of them on top.
        List<Queue<Integer>> best = new ArrayList<>();
        for (int square = 0; square <= n; square++) {
            streets.add(new ArrayList<>());
            best.add(new PriorityQueue<>(Collections.reverseOrder()));
        }
        for (int i = 0; i < m; i++) {
            int from = nextInt();
            int to = nextInt();
            int length = nextInt();
            streets.get(from).add(new Way(to, length));
        }

        int[] taken = new int[n + 1];
        Queue<Way> heap = new PriorityQueue<>();
        best.get(1).add(0);
        heap.add(new Way(1, 0));
        while (!heap.isEmpty()) {
            Way walk = heap.remove();
            // Walks leave the heap in order of length, and only the first k to a square are worth extending.
            if (taken[walk.square] == k) {
                continue;
            }
            taken[walk.square]++;
            for (Way street : streets.get(walk.square)) {
                int length = walk.length + street.length;
                Queue<Integer> lengths = best.get(street.square);
                if (lengths.size() == k) {
                    if (length >= lengths.peek()) {
                        continue;
                    }
                    lengths.remove();
                }
                lengths.add(length);
                heap.add(new Way(street.square, length));
            }
        }

        StringBuilder out = new StringBuilder();
        for (int square = 1; square <= n; square++) {
            Queue<Integer> lengths = best.get(square);
            out.append(lengths.size() == k ? lengths.peek() : -1).append('\n');
        }
        System.out.print(out);
    }
}
