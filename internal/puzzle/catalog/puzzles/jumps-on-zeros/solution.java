// Dynamic programming from left to right, with a sliding window over the tiles to jump from.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        String s = in.readLine().trim();
        StringTokenizer line = new StringTokenizer(in.readLine());
        int least = Integer.parseInt(line.nextToken());
        int most = Integer.parseInt(line.nextToken());

        boolean[] reached = new boolean[n];
        reached[0] = true;
        // The number of reachable tiles from i - most to i - least.
        int inWindow = 0;
        for (int i = 1; i < n; i++) {
            // The window moves by one tile, so only its two ends need a look.
            int entering = i - least;
            int leaving = i - most - 1;
            if (entering >= 0 && reached[entering]) {
                inWindow++;
            }
            if (leaving >= 0 && reached[leaving]) {
                inWindow--;
            }
            reached[i] = s.charAt(i) == '0' && inWindow > 0;
        }
        System.out.println(reached[n - 1]);
    }
}
