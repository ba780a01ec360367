// Breadth-first search over the numbers on the display, as far as the battery lasts.
import java.io.*;
import java.util.*;

class Main {
    static final int LIMIT = 99_999;

    // Returns what button B makes of x, or -1 if it cannot be pressed.
    static int pressB(int x) {
        int doubled = 2 * x;
        if (x == 0 || doubled > LIMIT) {
            return -1;
        }
        // Lowering the first digit by 1 is subtracting its place value.
        int place = 1;
        while (place * 10 <= doubled) {
            place *= 10;
        }
        return doubled - place;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int s = Integer.parseInt(line.nextToken());
        int presses = Integer.parseInt(line.nextToken());
        int t = Integer.parseInt(line.nextToken());

        int[] dist = new int[LIMIT + 1];
        Arrays.fill(dist, -1);
        Queue<Integer> queue = new ArrayDeque<>();
        dist[s] = 0;
        queue.add(s);
        while (!queue.isEmpty()) {
            int x = queue.remove();
            // The distance tells how much of the battery is used, so it needs no tracking of its own.
            if (dist[x] == presses) {
                continue;
            }
            for (int y : new int[] {x + 1, pressB(x)}) {
                if (y >= 0 && y <= LIMIT && dist[y] == -1) {
                    dist[y] = dist[x] + 1;
                    queue.add(y);
                }
            }
        }

        if (dist[t] == -1) {
            System.out.println("ANG");
        } else {
            System.out.println(dist[t]);
        }
    }
}
