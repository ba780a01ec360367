// Follow each office's card, and see whether it comes home.
import java.io.*;
import java.util.*;

class Main {
    static boolean comesBack(int[] next, int n, int home) {
        int office = home;
        // A ring has at most n offices, so a card that is not back in n days never will be.
        for (int day = 0; day < n; day++) {
            office = next[office];
            if (office == home) {
                return true;
            }
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int[] next = new int[n + 1];
        for (int office = 1; office <= n; office++) {
            next[office] = Integer.parseInt(in.readLine().trim());
        }

        List<Integer> onRings = new ArrayList<>();
        for (int office = 1; office <= n; office++) {
            if (comesBack(next, n, office)) {
                onRings.add(office);
            }
        }
        System.out.println(onRings.size());
        for (int office : onRings) {
            System.out.println(office);
        }
    }
}
