// Dynamic programming from 1 upward: the fewest presses from each number to 1.
import java.io.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());

        int[] presses = new int[n + 1];
        presses[1] = 0;
        // Every button makes the number smaller, so the answers that x needs are known already.
        for (int x = 2; x <= n; x++) {
            presses[x] = presses[x - 1] + 1;
            if (x % 2 == 0) {
                presses[x] = Math.min(presses[x], presses[x / 2] + 1);
            }
            if (x % 3 == 0) {
                presses[x] = Math.min(presses[x], presses[x / 3] + 1);
            }
        }
        System.out.println(presses[n]);
    }
}
