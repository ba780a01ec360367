// Breadth-first search over the planks. Arriving earlier is never worse, so each is visited only once.
import java.io.*;
import java.util.*;

class Main {
    // Positions count from 0 here, so after t moves those below t have fallen.
    static boolean canCross(int n, int k, String[] lanes) {
        int[][] time = new int[2][n];
        Arrays.fill(time[0], -1);
        Arrays.fill(time[1], -1);
        Queue<int[]> queue = new ArrayDeque<>();
        time[0][0] = 0;
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] plank = queue.remove();
            int lane = plank[0];
            int position = plank[1];
            int arrival = time[lane][position] + 1;
            int[][] landings = {{lane, position + 1}, {lane, position - 1}, {1 - lane, position + k}};
            for (int[] landing : landings) {
                int nextLane = landing[0];
                int nextPosition = landing[1];
                if (nextPosition >= n) {
                    return true;
                }
                // This also rules out a step back from the first position.
                if (nextPosition < arrival) {
                    continue;
                }
                if (lanes[nextLane].charAt(nextPosition) == '1' && time[nextLane][nextPosition] == -1) {
                    time[nextLane][nextPosition] = arrival;
                    queue.add(landing);
                }
            }
        }
        return false;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sizes = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(sizes.nextToken());
        int k = Integer.parseInt(sizes.nextToken());
        String[] lanes = new String[2];
        lanes[0] = in.readLine();
        lanes[1] = in.readLine();
        System.out.println(canCross(n, k, lanes) ? 1 : 0);
    }
}
