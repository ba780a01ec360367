// Depth-first search with backtracking from every island. It is never more than five calls deep.
import java.io.*;
import java.util.*;

class Main {
    static final int TOUR_LENGTH = 5;
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static final List<List<Integer>> ferries = new ArrayList<>();
    static boolean[] onTour;

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // Can the tour be finished, now that it has come to this island and visited this many?
    static boolean canFinish(int island, int visited) {
        if (visited == TOUR_LENGTH) {
            return true;
        }
        onTour[island] = true;
        for (int next : ferries.get(island)) {
            if (!onTour[next] && canFinish(next, visited + 1)) {
                return true;
            }
        }
        // Free the island again, since a different tour may need it.
        onTour[island] = false;
        return false;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        for (int island = 0; island < n; island++) {
            ferries.add(new ArrayList<>());
        }
        for (int i = 0; i < m; i++) {
            int a = nextInt();
            int b = nextInt();
            ferries.get(a).add(b);
            ferries.get(b).add(a);
        }

        onTour = new boolean[n];
        boolean found = false;
        for (int start = 0; start < n && !found; start++) {
            found = canFinish(start, 1);
        }
        System.out.println(found ? 1 : 0);
    }
}
