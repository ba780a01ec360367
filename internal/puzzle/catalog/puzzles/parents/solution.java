// Breadth-first search from the spring: each house is supplied by the one from which it is first reached.
import java.io.*;
import java.util.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        List<List<Integer>> pipes = new ArrayList<>();
        for (int house = 0; house <= n; house++) {
            pipes.add(new ArrayList<>());
        }
        for (int i = 0; i < n - 1; i++) {
            int a = nextInt();
            int b = nextInt();
            pipes.get(a).add(b);
            pipes.get(b).add(a);
        }

        // 0 means not yet reached. House 1 supplies itself, so that the search does not return to it.
        int[] supplier = new int[n + 1];
        Queue<Integer> queue = new ArrayDeque<>();
        supplier[1] = 1;
        queue.add(1);
        while (!queue.isEmpty()) {
            int house = queue.remove();
            for (int next : pipes.get(house)) {
                if (supplier[next] == 0) {
                    supplier[next] = house;
                    queue.add(next);
                }
            }
        }

        StringBuilder out = new StringBuilder();
        for (int house = 2; house <= n; house++) {
            out.append(supplier[house]).append('\n');
        }
        System.out.print(out);
    }
}
