// Dijkstra's algorithm on the times of arrival. A bridge costs the wait for its turn, and then a minute.
// Arriving earlier is never worse, since one can always wait.
import java.io.*;
import java.util.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static class Arrival implements Comparable<Arrival> {
        final int quay;
        final long time;

        Arrival(int quay, long time) {
            this.quay = quay;
            this.time = time;
        }

        @Override
        public int compareTo(Arrival other) {
            return Long.compare(time, other.time);
        }
    }

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        // Bridge i has the ends 2i and 2i + 1, so end ^ 1 is the opposite end.
        // The ends on each quay are chained through plain arrays, which is much lighter than lists.
        int[] quayOf = new int[2 * m];
        int[] nextEnd = new int[2 * m];
        int[] firstEnd = new int[n + 1];
        Arrays.fill(firstEnd, -1);
        for (int end = 0; end < 2 * m; end++) {
            int quay = nextInt();
            quayOf[end] = quay;
            nextEnd[end] = firstEnd[quay];
            firstEnd[quay] = end;
        }

        // A time can come close to n * m, which does not fit an int.
        long[] earliest = new long[n + 1];
        Arrays.fill(earliest, Long.MAX_VALUE);
        Queue<Arrival> heap = new PriorityQueue<>();
        earliest[1] = 0;
        heap.add(new Arrival(1, 0));
        while (!heap.isEmpty()) {
            Arrival arrival = heap.remove();
            if (arrival.quay == n) {
                break;
            }
            if (arrival.time > earliest[arrival.quay]) {
                continue;
            }
            int turnNow = (int) (arrival.time % m);
            for (int end = firstEnd[arrival.quay]; end != -1; end = nextEnd[end]) {
                int bridge = end / 2;
                int wait = (bridge - turnNow + m) % m;
                long time = arrival.time + wait + 1;
                int next = quayOf[end ^ 1];
                if (time < earliest[next]) {
                    earliest[next] = time;
                    heap.add(new Arrival(next, time));
                }
            }
        }
        System.out.println(earliest[n]);
    }
}
