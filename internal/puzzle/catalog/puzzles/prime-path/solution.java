// Sieve the primes once, then run a breadth-first search over them for each case.
import java.io.*;
import java.util.*;

class Main {
    static final int SIZE = 10_000;

    static boolean[] sieve() {
        boolean[] prime = new boolean[SIZE];
        Arrays.fill(prime, 2, SIZE, true);
        for (int p = 2; p * p < SIZE; p++) {
            if (prime[p]) {
                for (int multiple = p * p; multiple < SIZE; multiple += p) {
                    prime[multiple] = false;
                }
            }
        }
        return prime;
    }

    // Lists the four-digit primes that differ from x in exactly one digit.
    static List<Integer> neighboursOf(int x, boolean[] prime) {
        List<Integer> neighbours = new ArrayList<>();
        for (int place = 1; place < SIZE; place *= 10) {
            int cleared = x - x / place % 10 * place;
            for (int digit = 0; digit <= 9; digit++) {
                int y = cleared + digit * place;
                // A prime below 1000 would leave the first wheel on 0.
                if (y >= 1000 && y != x && prime[y]) {
                    neighbours.add(y);
                }
            }
        }
        return neighbours;
    }

    // Returns the least number of changes from s to t, or -1.
    static int fewestChanges(int s, int t, Map<Integer, List<Integer>> graph) {
        int[] dist = new int[SIZE];
        Arrays.fill(dist, -1);
        Queue<Integer> queue = new ArrayDeque<>();
        dist[s] = 0;
        queue.add(s);
        while (!queue.isEmpty()) {
            int x = queue.remove();
            if (x == t) {
                return dist[x];
            }
            for (int y : graph.get(x)) {
                if (dist[y] == -1) {
                    dist[y] = dist[x] + 1;
                    queue.add(y);
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        boolean[] prime = sieve();
        // The graph is the same in all the cases, so it is built only once.
        Map<Integer, List<Integer>> graph = new HashMap<>();
        for (int x = 1000; x < SIZE; x++) {
            if (prime[x]) {
                graph.put(x, neighboursOf(x, prime));
            }
        }

        int cases = Integer.parseInt(in.readLine().trim());
        for (int i = 0; i < cases; i++) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            int s = Integer.parseInt(line.nextToken());
            int t = Integer.parseInt(line.nextToken());
            int changes = fewestChanges(s, t, graph);
            if (changes == -1) {
                System.out.println("Impossible");
            } else {
                System.out.println(changes);
            }
        }
    }
}
