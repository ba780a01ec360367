// Search in rounds: flood all that is free to reach, then repaint the black rooms on its rim.
import java.io.*;
import java.util.*;

class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static int fewestRepainted(char[][] room, int n) {
        // A room costs the same from every side, so the first way to find it is the cheapest.
        boolean[][] seen = new boolean[n][n];
        Queue<int[]> current = new ArrayDeque<>();
        seen[0][0] = true;
        current.add(new int[] {0, 0});
        for (int repainted = 0; ; repainted++) {
            Queue<int[]> later = new ArrayDeque<>();
            while (!current.isEmpty()) {
                int[] cell = current.remove();
                if (cell[0] == n - 1 && cell[1] == n - 1) {
                    return repainted;
                }
                for (int d = 0; d < 4; d++) {
                    int r = cell[0] + DR[d];
                    int c = cell[1] + DC[d];
                    if (r < 0 || r >= n || c < 0 || c >= n || seen[r][c]) {
                        continue;
                    }
                    seen[r][c] = true;
                    // A white room joins this round, and a black one waits for the next.
                    if (room[r][c] == '1') {
                        current.add(new int[] {r, c});
                    } else {
                        later.add(new int[] {r, c});
                    }
                }
            }
            current = later;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        char[][] room = new char[n][];
        for (int r = 0; r < n; r++) {
            room[r] = in.readLine().toCharArray();
        }
        System.out.println(fewestRepainted(room, n));
    }
}
