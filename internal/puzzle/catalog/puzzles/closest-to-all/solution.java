// Breadth-first search from every office, adding up the distances that it finds.
import java.io.*;
import java.util.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static int tokensFrom(List<Set<Integer>> tubes, int start) {
        int[] distance = new int[tubes.size()];
        Arrays.fill(distance, -1);
        Queue<Integer> queue = new ArrayDeque<>();
        distance[start] = 0;
        queue.add(start);
        int total = 0;
        while (!queue.isEmpty()) {
            int office = queue.remove();
            total += distance[office];
            for (int next : tubes.get(office)) {
                if (distance[next] == -1) {
                    distance[next] = distance[office] + 1;
                    queue.add(next);
                }
            }
        }
        return total;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        // Sets keep a repeated tube from being looked at again in every search.
        List<Set<Integer>> tubes = new ArrayList<>();
        for (int office = 0; office <= n; office++) {
            tubes.add(new HashSet<>());
        }
        for (int i = 0; i < m; i++) {
            int a = nextInt();
            int b = nextInt();
            tubes.get(a).add(b);
            tubes.get(b).add(a);
        }

        int best = 0;
        int fewest = Integer.MAX_VALUE;
        for (int office = 1; office <= n; office++) {
            int tokens = tokensFrom(tubes, office);
            // Only a strictly smaller sum wins, so a tie goes to the smaller number.
            if (tokens < fewest) {
                fewest = tokens;
                best = office;
            }
        }
        System.out.println(best);
    }
}
