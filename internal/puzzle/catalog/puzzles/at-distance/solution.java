// Breadth-first search from the depot, a level at a time, over one-way adjacency lists.
import java.io.*;
import java.util.*;

class Main {
    // There can be two million numbers, and this reads them without making a string of each.
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        int d = nextInt();
        int s = nextInt();

        // The roads out of a city form a chain: firstRoad[city], then nextRoad of that, and so on until -1.
        // For a million roads, plain arrays are much lighter than lists of Integer objects.
        int[] firstRoad = new int[n + 1];
        int[] nextRoad = new int[m];
        int[] leadsTo = new int[m];
        Arrays.fill(firstRoad, -1);
        for (int road = 0; road < m; road++) {
            int u = nextInt();
            leadsTo[road] = nextInt();
            nextRoad[road] = firstRoad[u];
            firstRoad[u] = road;
        }

        boolean[] seen = new boolean[n + 1];
        List<Integer> level = new ArrayList<>();
        seen[s] = true;
        level.add(s);
        for (int day = 1; day <= d; day++) {
            List<Integer> nextLevel = new ArrayList<>();
            for (int x : level) {
                for (int road = firstRoad[x]; road != -1; road = nextRoad[road]) {
                    int y = leadsTo[road];
                    // A marked city has a route that is at least as quick.
                    if (!seen[y]) {
                        seen[y] = true;
                        nextLevel.add(y);
                    }
                }
            }
            level = nextLevel;
        }

        if (level.isEmpty()) {
            System.out.println(-1);
            return;
        }
        Collections.sort(level);
        StringBuilder leaflet = new StringBuilder();
        for (int city : level) {
            leaflet.append(city).append('\n');
        }
        System.out.print(leaflet);
    }
}
