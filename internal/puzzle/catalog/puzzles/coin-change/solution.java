// Dynamic programming over the totals, taking in one kind of coin at a time.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int m = Integer.parseInt(in.readLine().trim());
        int[] coin = new int[m];
        StringTokenizer line = new StringTokenizer(in.readLine());
        for (int i = 0; i < m; i++) {
            coin[i] = Integer.parseInt(line.nextToken());
        }
        int amount = Integer.parseInt(in.readLine().trim());

        // No change takes more than amount coins.
        int impossible = amount + 1;
        int[] fewest = new int[amount + 1];
        Arrays.fill(fewest, impossible);
        fewest[0] = 0;
        for (int c : coin) {
            // Going upward lets this kind be used again and again. For a huge coin, the sweep is empty.
            for (int x = c; x <= amount; x++) {
                fewest[x] = Math.min(fewest[x], fewest[x - c] + 1);
            }
        }
        System.out.println(fewest[amount] == impossible ? -1 : fewest[amount]);
    }
}
