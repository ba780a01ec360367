// Dijkstra's algorithm three times: from s, backwards from t, and from s again on the open streets.
// The first two tell which streets lie on a quickest route.
import java.io.*;
import java.util.*;

class Main {
    // Small enough that two of them and a street still fit an int.
    static final int INFINITY = 1_000_000_000;
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    // A way to a junction, and its minutes: one street, or a whole route.
    static class Way implements Comparable<Way> {
        final int junction;
        final int minutes;

        Way(int junction, int minutes) {
            this.junction = junction;
            this.minutes = minutes;
        }

        @Override
        public int compareTo(Way other) {
            return Integer.compare(minutes, other.minutes);
        }
    }

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static List<List<Way>> emptyCity(int n) {
        List<List<Way>> streets = new ArrayList<>();
        for (int junction = 0; junction < n; junction++) {
            streets.add(new ArrayList<>());
        }
        return streets;
    }

    static int[] timesFrom(List<List<Way>> streets, int start) {
        int[] time = new int[streets.size()];
        Arrays.fill(time, INFINITY);
        Queue<Way> heap = new PriorityQueue<>();
        time[start] = 0;
        heap.add(new Way(start, 0));
        while (!heap.isEmpty()) {
            Way route = heap.remove();
            if (route.minutes > time[route.junction]) {
                continue;
            }
            for (Way street : streets.get(route.junction)) {
                int minutes = route.minutes + street.minutes;
                if (minutes < time[street.junction]) {
                    time[street.junction] = minutes;
                    heap.add(new Way(street.junction, minutes));
                }
            }
        }
        return time;
    }

    static int solveCity(int n, int m) throws IOException {
        int s = nextInt();
        int t = nextInt();
        List<List<Way>> forward = emptyCity(n);
        List<List<Way>> backward = emptyCity(n);
        for (int i = 0; i < m; i++) {
            int from = nextInt();
            int to = nextInt();
            int minutes = nextInt();
            forward.get(from).add(new Way(to, minutes));
            backward.get(to).add(new Way(from, minutes));
        }

        int[] fromStart = timesFrom(forward, s);
        int[] toGoal = timesFrom(backward, t);
        List<List<Way>> open = emptyCity(n);
        for (int from = 0; from < n; from++) {
            for (Way street : forward.get(from)) {
                // A street stays open if even the best route through it is slower than the queen's.
                int through = fromStart[from] + street.minutes + toGoal[street.junction];
                if (through > fromStart[t]) {
                    open.get(from).add(street);
                }
            }
        }
        int minutes = timesFrom(open, s)[t];
        return minutes == INFINITY ? -1 : minutes;
    }

    public static void main(String[] args) throws IOException {
        while (true) {
            int n = nextInt();
            int m = nextInt();
            if (n == 0) {
                break;
            }
            System.out.println(solveCity(n, m));
        }
    }
}
