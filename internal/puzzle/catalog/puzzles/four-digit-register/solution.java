// Breadth-first search over the 10,000 values, remembering how each was reached.
import java.io.*;
import java.util.*;

class Main {
    static final int SIZE = 10_000;
    static final String COMMANDS = "DSLR";

    // Returns what each command makes of x, in the order of COMMANDS.
    static int[] resultsOf(int x) {
        int doubled = 2 * x % SIZE;
        // Adding 9999 in place of subtracting 1 keeps the remainder from being negative.
        int lowered = (x + 9999) % SIZE;
        int left = x % 1000 * 10 + x / 1000;
        int right = x % 10 * 1000 + x / 10;
        return new int[] {doubled, lowered, left, right};
    }

    static String shortestCommands(int s, int t, int[][] results) {
        // One parent and one letter for each value cost far less than a whole string.
        int[] parent = new int[SIZE];
        char[] command = new char[SIZE];
        Arrays.fill(parent, -1);
        Queue<Integer> queue = new ArrayDeque<>();
        parent[s] = s;
        queue.add(s);
        while (parent[t] == -1) {
            int x = queue.remove();
            for (int i = 0; i < COMMANDS.length(); i++) {
                int y = results[x][i];
                if (parent[y] == -1) {
                    parent[y] = x;
                    command[y] = COMMANDS.charAt(i);
                    queue.add(y);
                }
            }
        }

        // Walking back from t gives the last command first.
        StringBuilder letters = new StringBuilder();
        for (int x = t; x != s; x = parent[x]) {
            letters.append(command[x]);
        }
        return letters.reverse().toString();
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int[][] results = new int[SIZE][];
        for (int x = 0; x < SIZE; x++) {
            results[x] = resultsOf(x);
        }

        int cases = Integer.parseInt(in.readLine().trim());
        for (int i = 0; i < cases; i++) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            int s = Integer.parseInt(line.nextToken());
            int t = Integer.parseInt(line.nextToken());
            System.out.println(shortestCommands(s, t, results));
        }
    }
}
