// Breadth-first search over the few numbers that can be made, with no array of distances.
import java.io.*;
import java.util.*;

class Main {
    // A strip is known by its last number and its length.
    static class Strip {
        final long last;
        final int length;

        Strip(long last, int length) {
            this.last = last;
            this.length = length;
        }
    }

    static int shortestStrip(long s, long t) {
        // Doubling gives an even number and writing a 1 an odd one, so strips never meet: no marks are needed.
        Queue<Strip> queue = new ArrayDeque<>();
        queue.add(new Strip(s, 1));
        while (!queue.isEmpty()) {
            Strip strip = queue.remove();
            long x = strip.last;
            if (x == t) {
                return strip.length;
            }
            // 10 * x + 1 can be too large for an int.
            for (long y : new long[] {2 * x, 10 * x + 1}) {
                if (y <= t) {
                    queue.add(new Strip(y, strip.length + 1));
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        long s = Long.parseLong(line.nextToken());
        long t = Long.parseLong(line.nextToken());
        System.out.println(shortestStrip(s, t));
    }
}
