import java.io.*;
import java.util.*;

public class Main {
    static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static StringTokenizer tokens = new StringTokenizer("");

    static String next() throws IOException {
        while (!tokens.hasMoreTokens()) tokens = new StringTokenizer(in.readLine());
        return tokens.nextToken();
    }

    static int nextInt() throws IOException {
        return Integer.parseInt(next());
    }

    public static void main(String[] args) throws IOException {
        int[] link = new int[107], rolls = new int[107];
        for (int k = nextInt() + nextInt(); k > 0; k--) link[nextInt()] = nextInt();
        Deque<Integer> queue = new ArrayDeque<>(List.of(1));
        while (rolls[100] == 0) {
            int x = queue.poll();
            for (int k = x + 1; k <= Math.min(x + 6, 100); k++) {
                int y = link[k] == 0 ? k : link[k];
                if (rolls[y] != 0)
                    continue;
                rolls[y] = rolls[x] + 1;
                queue.add(y);
            }
        }
        System.out.println(rolls[100]);
    }
}
