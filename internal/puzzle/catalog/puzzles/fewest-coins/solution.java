// Dynamic programming over the totals, trying every kind as the last coin.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        int amount = Integer.parseInt(line.nextToken());
        int[] coin = new int[n];
        for (int i = 0; i < n; i++) {
            coin[i] = Integer.parseInt(in.readLine().trim());
        }

        // No payment takes more than amount coins, and adding 1 to this cannot overflow.
        int impossible = amount + 1;
        int[] fewest = new int[amount + 1];
        Arrays.fill(fewest, impossible);
        fewest[0] = 0;
        for (int x = 1; x <= amount; x++) {
            for (int c : coin) {
                // Without its last coin, a best payment is a best payment of a smaller total.
                if (c <= x) {
                    fewest[x] = Math.min(fewest[x], fewest[x - c] + 1);
                }
            }
        }
        System.out.println(fewest[amount] == impossible ? -1 : fewest[amount]);
    }
}
