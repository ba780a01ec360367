// Two breadth-first searches from every jar: one finds the lighter jars, and the other the heavier.
import java.io.*;
import java.util.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // Counts the other jars to which a chain of these arrows leads.
    static int countReached(List<List<Integer>> arrows, int start) {
        boolean[] seen = new boolean[arrows.size()];
        Queue<Integer> queue = new ArrayDeque<>();
        seen[start] = true;
        queue.add(start);
        int others = 0;
        while (!queue.isEmpty()) {
            int jar = queue.remove();
            for (int next : arrows.get(jar)) {
                if (!seen[next]) {
                    seen[next] = true;
                    others++;
                    queue.add(next);
                }
            }
        }
        return others;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        // The two directions are kept apart, since a chain that mixes them proves nothing.
        List<List<Integer>> lighter = new ArrayList<>();
        List<List<Integer>> heavier = new ArrayList<>();
        for (int jar = 0; jar <= n; jar++) {
            lighter.add(new ArrayList<>());
            heavier.add(new ArrayList<>());
        }
        for (int i = 0; i < m; i++) {
            int heavy = nextInt();
            int light = nextInt();
            lighter.get(heavy).add(light);
            heavier.get(light).add(heavy);
        }

        StringBuilder out = new StringBuilder();
        for (int jar = 1; jar <= n; jar++) {
            // The results never contradict one another, so no jar is found by both searches.
            int known = countReached(lighter, jar) + countReached(heavier, jar);
            out.append(n - 1 - known).append('\n');
        }
        System.out.print(out);
    }
}
