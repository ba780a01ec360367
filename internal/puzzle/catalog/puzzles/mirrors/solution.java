// 0-1 breadth-first search over states: a cell, and the direction in which the beam is heading.
import java.io.*;
import java.util.*;

class Main {
    // The directions go clockwise, so a turn leads to the one before or the one after.
    static final int[] DR = {-1, 0, 1, 0};
    static final int[] DC = {0, 1, 0, -1};

    static int fewestMirrors(char[][] g, int[] start, int[] goal) {
        int h = g.length;
        int w = g[0].length;
        int[][][] mirrors = new int[4][h][w];
        for (int[][] layer : mirrors) {
            for (int[] row : layer) {
                Arrays.fill(row, Integer.MAX_VALUE);
            }
        }
        // Aiming the beam is free, so all four directions are starts.
        Deque<int[]> deque = new ArrayDeque<>();
        for (int d = 0; d < 4; d++) {
            mirrors[d][start[0]][start[1]] = 0;
            deque.addLast(new int[] {d, start[0], start[1]});
        }
        // A route is promised, so the goal comes out before the deque runs empty.
        while (true) {
            int[] state = deque.removeFirst();
            int d = state[0];
            int r = state[1];
            int c = state[2];
            int used = mirrors[d][r][c];
            if (r == goal[0] && c == goal[1]) {
                return used;
            }
            for (int heading : new int[] {d, (d + 1) % 4, (d + 3) % 4}) {
                int nr = r + DR[heading];
                int nc = c + DC[heading];
                if (nr < 0 || nr >= h || nc < 0 || nc >= w || g[nr][nc] == '*') {
                    continue;
                }
                int price = heading == d ? 0 : 1;
                // Costs are compared, as a state queued by a turn may yet be reached straight on for less.
                if (used + price < mirrors[heading][nr][nc]) {
                    mirrors[heading][nr][nc] = used + price;
                    if (price == 0) {
                        deque.addFirst(new int[] {heading, nr, nc});
                    } else {
                        deque.addLast(new int[] {heading, nr, nc});
                    }
                }
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int w = Integer.parseInt(line.nextToken());
        int h = Integer.parseInt(line.nextToken());
        char[][] g = new char[h][];
        List<int[]> ends = new ArrayList<>();
        for (int r = 0; r < h; r++) {
            g[r] = in.readLine().trim().toCharArray();
            for (int c = 0; c < w; c++) {
                if (g[r][c] == 'C') {
                    ends.add(new int[] {r, c});
                }
            }
        }
        System.out.println(fewestMirrors(g, ends.get(0), ends.get(1)));
    }
}
