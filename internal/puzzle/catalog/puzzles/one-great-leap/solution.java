// Dynamic programming along the roofs, remembering whether the rocket has been used.
import java.io.*;
import java.util.*;

class Main {
    static final int INFINITY = 1_000_000_000;
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int[] small = new int[n];
        int[] big = new int[n];
        for (int roof = 1; roof < n; roof++) {
            small[roof] = nextInt();
            big[roof] = nextInt();
        }
        int great = nextInt();

        // energy[leaps][roof] is the least energy to get to the roof with that many leaps.
        // Moves that go too far land in two spare places, which are never read.
        int[][] energy = new int[2][n + 3];
        Arrays.fill(energy[0], INFINITY);
        Arrays.fill(energy[1], INFINITY);
        energy[0][1] = 0;
        for (int roof = 1; roof < n; roof++) {
            for (int leaps = 0; leaps < 2; leaps++) {
                int here = energy[leaps][roof];
                energy[leaps][roof + 1] = Math.min(energy[leaps][roof + 1], here + small[roof]);
                energy[leaps][roof + 2] = Math.min(energy[leaps][roof + 2], here + big[roof]);
            }
            energy[1][roof + 3] = Math.min(energy[1][roof + 3], energy[0][roof] + great);
        }
        System.out.println(Math.min(energy[0][n], energy[1][n]));
    }
}
