// Breadth-first search from every land cell, keeping the greatest distance that any of them finds.
import java.io.*;
import java.util.*;

class Main {
    // A cell is one number, row * width + column, in a map with a border of water. A step is an offset.
    static int farthestFrom(boolean[] land, int[] steps, int start) {
        int[] distance = new int[land.length];
        Arrays.fill(distance, -1);
        int[] queue = new int[land.length];
        distance[start] = 0;
        queue[0] = start;
        int tail = 1;
        for (int head = 0; head < tail; head++) {
            int cell = queue[head];
            for (int step : steps) {
                int next = cell + step;
                if (land[next] && distance[next] == -1) {
                    distance[next] = distance[cell] + 1;
                    queue[tail] = next;
                    tail++;
                }
            }
        }
        // Cells join the queue in order of distance, so the last is the farthest.
        return distance[queue[tail - 1]];
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sizes = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(sizes.nextToken());
        int m = Integer.parseInt(sizes.nextToken());
        int width = m + 2;
        boolean[] land = new boolean[(n + 2) * width];
        for (int row = 1; row <= n; row++) {
            String line = in.readLine();
            for (int col = 1; col <= m; col++) {
                land[row * width + col] = line.charAt(col - 1) == 'L';
            }
        }

        int[] steps = {-width, width, -1, 1};
        int longest = 0;
        for (int start = 0; start < land.length; start++) {
            if (land[start]) {
                longest = Math.max(longest, farthestFrom(land, steps, start));
            }
        }
        System.out.println(longest);
    }
}
