// Breadth-first search from tower 1, a minute at a time. The answer is the size of the last layer.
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
        int m = nextInt();
        List<List<Integer>> inSight = new ArrayList<>();
        for (int tower = 0; tower <= n; tower++) {
            inSight.add(new ArrayList<>());
        }
        for (int i = 0; i < m; i++) {
            int a = nextInt();
            int b = nextInt();
            inSight.get(a).add(b);
            inSight.get(b).add(a);
        }

        boolean[] lit = new boolean[n + 1];
        Queue<Integer> queue = new ArrayDeque<>();
        lit[1] = true;
        queue.add(1);
        int layerSize = 0;
        while (!queue.isEmpty()) {
            // The queue now holds exactly the towers that were lit in one minute.
            layerSize = queue.size();
            for (int i = 0; i < layerSize; i++) {
                int tower = queue.remove();
                for (int next : inSight.get(tower)) {
                    if (!lit[next]) {
                        lit[next] = true;
                        queue.add(next);
                    }
                }
            }
        }
        System.out.println(layerSize);
    }
}
