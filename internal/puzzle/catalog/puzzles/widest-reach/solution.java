// Kosaraju's algorithm finds the strongly connected components, whose stations all have the same reach.
// Each component's reach is a set of bits: its own stations, and the reach of those that listen to it.
import java.io.*;
import java.util.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int n;
    static final List<List<Integer>> listeners = new ArrayList<>();
    static final List<List<Integer>> sources = new ArrayList<>();

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // Depth-first search against the flow of announcements. It lists the stations as it finishes them.
    static List<Integer> finishingOrder() {
        List<Integer> order = new ArrayList<>();
        boolean[] seen = new boolean[n + 1];
        int[] tried = new int[n + 1];
        Deque<Integer> path = new ArrayDeque<>();
        for (int start = 1; start <= n; start++) {
            if (seen[start]) {
                continue;
            }
            seen[start] = true;
            path.push(start);
            while (!path.isEmpty()) {
                int station = path.peek();
                if (tried[station] == sources.get(station).size()) {
                    path.pop();
                    order.add(station);
                    continue;
                }
                int next = sources.get(station).get(tried[station]);
                tried[station]++;
                if (!seen[next]) {
                    seen[next] = true;
                    path.push(next);
                }
            }
        }
        return order;
    }

    // Gives the whole component of start one shared set. Every other component that it leads to is done already.
    static void fillComponent(BitSet[] reach, int start) {
        BitSet shared = new BitSet(n + 1);
        Queue<Integer> queue = new ArrayDeque<>();
        reach[start] = shared;
        queue.add(start);
        while (!queue.isEmpty()) {
            int station = queue.remove();
            shared.set(station);
            for (int listener : listeners.get(station)) {
                if (reach[listener] == null) {
                    reach[listener] = shared;
                    queue.add(listener);
                } else if (reach[listener] != shared) {
                    shared.or(reach[listener]);
                }
            }
        }
    }

    public static void main(String[] args) throws IOException {
        n = nextInt();
        int m = nextInt();
        for (int station = 0; station <= n; station++) {
            listeners.add(new ArrayList<>());
            sources.add(new ArrayList<>());
        }
        for (int i = 0; i < m; i++) {
            int listener = nextInt();
            int source = nextInt();
            listeners.get(source).add(listener);
            sources.get(listener).add(source);
        }

        // From the last station finished to the first, each component comes after all those that it reaches.
        List<Integer> order = finishingOrder();
        Collections.reverse(order);
        BitSet[] reach = new BitSet[n + 1];
        int widest = 0;
        for (int station : order) {
            if (reach[station] == null) {
                fillComponent(reach, station);
                widest = Math.max(widest, reach[station].cardinality());
            }
        }

        StringJoiner out = new StringJoiner(" ");
        for (int station = 1; station <= n; station++) {
            if (reach[station].cardinality() == widest) {
                out.add(Integer.toString(station));
            }
        }
        System.out.println(out);
    }
}
