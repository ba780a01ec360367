// Breadth-first search, a level at a time, over the numbers from s to t.
import java.io.*;
import java.util.*;

class Main {
    static int fewestSpells(int s, int t, int n) {
        boolean[] seen = new boolean[t + 1];
        // level holds the numbers that need exactly steps spells.
        List<Integer> level = new ArrayList<>();
        seen[s] = true;
        level.add(s);
        for (int steps = 0; !level.isEmpty(); steps++) {
            List<Integer> nextLevel = new ArrayList<>();
            for (int x : level) {
                if (x == t) {
                    return steps;
                }
                for (int y : new int[] {x + n, 2 * x, 3 * x}) {
                    // Every spell adds marbles, so there is no way back from beyond t.
                    if (y <= t && !seen[y]) {
                        seen[y] = true;
                        nextLevel.add(y);
                    }
                }
            }
            level = nextLevel;
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int t = Integer.parseInt(line.nextToken());
        int s = Integer.parseInt(line.nextToken());
        int n = Integer.parseInt(line.nextToken());
        System.out.println(fewestSpells(s, t, n));
    }
}
