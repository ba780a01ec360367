// Count the connected components, with a search from each hut that is not yet reached.
import java.io.*;
import java.util.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static void warn(boolean[][] linked, boolean[] warned, int start) {
        Deque<Integer> stack = new ArrayDeque<>();
        warned[start] = true;
        stack.push(start);
        while (!stack.isEmpty()) {
            int hut = stack.pop();
            // The table is not a map of cells: the hut's row lists its neighbours.
            for (int other = 0; other < linked.length; other++) {
                if (linked[hut][other] && !warned[other]) {
                    warned[other] = true;
                    stack.push(other);
                }
            }
        }
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        boolean[][] linked = new boolean[n][n];
        for (int hut = 0; hut < n; hut++) {
            for (int other = 0; other < n; other++) {
                linked[hut][other] = nextInt() == 1;
            }
        }

        boolean[] warned = new boolean[n];
        int radios = 0;
        for (int hut = 0; hut < n; hut++) {
            if (!warned[hut]) {
                radios++;
                warn(linked, warned, hut);
            }
        }
        System.out.println(radios);
    }
}
