// Dynamic programming from 1 upward, remembering the best press for each number.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());

        // presses[x] is the fewest presses from x to 1, and after[x] is where the first of them leads.
        int[] presses = new int[n + 1];
        int[] after = new int[n + 1];
        for (int x = 2; x <= n; x++) {
            int choice = x - 1;
            if (x % 2 == 0 && presses[x / 2] < presses[choice]) {
                choice = x / 2;
            }
            if (x % 3 == 0 && presses[x / 3] < presses[choice]) {
                choice = x / 3;
            }
            presses[x] = presses[choice] + 1;
            after[x] = choice;
        }

        // The choices point towards 1, so the list comes out in the right order.
        StringJoiner card = new StringJoiner(" ");
        for (int x = n; x != 1; x = after[x]) {
            card.add(String.valueOf(x));
        }
        card.add("1");
        System.out.println(presses[n]);
        System.out.println(card);
    }
}
