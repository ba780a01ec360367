// Two breadth-first searches: one for the minute at which each cell burns, and then one for the robot.
import java.io.*;
import java.util.*;

class Main {
    static final int NEVER = Integer.MAX_VALUE;
    static final char OUTSIDE = 'O';

    // The fire does not depend on the robot, so its timetable can be made beforehand.
    static int[] fireTimes(char[] g, int[] steps) {
        int[] burnsAt = new int[g.length];
        Arrays.fill(burnsAt, NEVER);
        Queue<Integer> queue = new ArrayDeque<>();
        for (int cell = 0; cell < g.length; cell++) {
            if (g[cell] == 'F') {
                burnsAt[cell] = 0;
                queue.add(cell);
            }
        }
        while (!queue.isEmpty()) {
            int cell = queue.remove();
            for (int step : steps) {
                int next = cell + step;
                if (g[next] != '#' && g[next] != OUTSIDE && burnsAt[next] == NEVER) {
                    burnsAt[next] = burnsAt[cell] + 1;
                    queue.add(next);
                }
            }
        }
        return burnsAt;
    }

    static int escapeTime(char[] g, int[] steps, int start, int[] burnsAt) {
        int[] arrival = new int[g.length];
        Arrays.fill(arrival, NEVER);
        Queue<Integer> queue = new ArrayDeque<>();
        arrival[start] = 0;
        queue.add(start);
        while (!queue.isEmpty()) {
            int cell = queue.remove();
            int minute = arrival[cell] + 1;
            for (int step : steps) {
                int next = cell + step;
                if (g[next] == OUTSIDE) {
                    return minute;
                }
                // Arriving together with the fire is too late.
                if (g[next] != '#' && arrival[next] == NEVER && minute < burnsAt[next]) {
                    arrival[next] = minute;
                    queue.add(next);
                }
            }
        }
        return NEVER;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        int m = Integer.parseInt(line.nextToken());

        // The maze is stored row after row, inside a border of outside cells.
        int width = m + 2;
        char[] g = new char[(n + 2) * width];
        Arrays.fill(g, OUTSIDE);
        int start = -1;
        for (int r = 1; r <= n; r++) {
            String row = in.readLine();
            for (int c = 1; c <= m; c++) {
                int cell = r * width + c;
                g[cell] = row.charAt(c - 1);
                if (g[cell] == 'J') {
                    start = cell;
                }
            }
        }

        int[] steps = {-1, 1, -width, width};
        int[] burnsAt = fireTimes(g, steps);
        int minutes = escapeTime(g, steps, start, burnsAt);
        if (minutes == NEVER) {
            System.out.println("IMPOSSIBLE");
        } else {
            System.out.println(minutes);
        }
    }
}
