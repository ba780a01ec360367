// Breadth-first search from every pool. The marks that a search leaves are that pool's row of the chart.
import java.io.*;
import java.util.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static boolean[] ridesFrom(List<List<Integer>> slides, int start) {
        boolean[] reached = new boolean[slides.size()];
        Queue<Integer> queue = new ArrayDeque<>();
        // The start is not marked: it counts only if a real ride comes back to it.
        queue.add(start);
        while (!queue.isEmpty()) {
            int pool = queue.remove();
            for (int next : slides.get(pool)) {
                if (!reached[next]) {
                    reached[next] = true;
                    queue.add(next);
                }
            }
        }
        return reached;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        List<List<Integer>> slides = new ArrayList<>();
        for (int from = 0; from < n; from++) {
            slides.add(new ArrayList<>());
            for (int to = 0; to < n; to++) {
                if (nextInt() == 1) {
                    slides.get(from).add(to);
                }
            }
        }

        StringBuilder out = new StringBuilder();
        for (int from = 0; from < n; from++) {
            boolean[] reached = ridesFrom(slides, from);
            for (int to = 0; to < n; to++) {
                out.append(reached[to] ? 1 : 0);
                out.append(to == n - 1 ? '\n' : ' ');
            }
        }
        System.out.print(out);
    }
}
