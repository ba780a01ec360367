// Open the walkways from the strongest down, merging groups of halls by union-find, until s and t are joined.
import java.io.*;
import java.util.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    // Following the links from a hall ends at the leader of its group, which links to itself.
    static int[] link;

    static class Walkway implements Comparable<Walkway> {
        final int a;
        final int b;
        final int bears;

        Walkway(int a, int b, int bears) {
            this.a = a;
            this.b = b;
            this.bears = bears;
        }

        // The stronger walkway comes first.
        @Override
        public int compareTo(Walkway other) {
            return Integer.compare(other.bears, bears);
        }
    }

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static int leader(int hall) {
        while (link[hall] != hall) {
            // Linking two steps ahead keeps the chains short.
            link[hall] = link[link[hall]];
            hall = link[hall];
        }
        return hall;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        Walkway[] walkways = new Walkway[m];
        for (int i = 0; i < m; i++) {
            int a = nextInt();
            int b = nextInt();
            int bears = nextInt();
            walkways[i] = new Walkway(a, b, bears);
        }
        int s = nextInt();
        int t = nextInt();
        Arrays.sort(walkways);

        link = new int[n + 1];
        for (int hall = 1; hall <= n; hall++) {
            link[hall] = hall;
        }
        for (Walkway walkway : walkways) {
            int first = leader(walkway.a);
            int second = leader(walkway.b);
            link[first] = second;
            // This walkway is the weakest that is open, and the stronger ones alone were not enough.
            if (leader(s) == leader(t)) {
                System.out.println(walkway.bears);
                return;
            }
        }
    }
}
