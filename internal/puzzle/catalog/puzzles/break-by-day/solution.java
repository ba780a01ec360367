// Breadth-first search, a turn at a time, that enters a cell again only with more breaks left.
import java.io.*;
import java.util.*;

class Main {
    // Returns the fewest entries in the logbook from start to goal, or -1.
    static int fewestEntries(boolean[] wall, int[] record, int width, int start, int goal, int k) {
        int[] steps = {-1, 1, -width, width};
        // A digger is a cell and the breaks left.
        List<int[]> diggers = new ArrayList<>();
        List<int[]> wallsToBreak = new ArrayList<>();
        record[start] = k;
        diggers.add(new int[] {start, k});
        // Before turn number t, the logbook holds t entries.
        for (int turn = 1; !diggers.isEmpty() || !wallsToBreak.isEmpty(); turn++) {
            List<int[]> nextDiggers = new ArrayList<>();
            for (int[] digger : diggers) {
                int cell = digger[0];
                int left = digger[1];
                if (cell == goal) {
                    return turn;
                }
                for (int step : steps) {
                    int next = cell + step;
                    // An earlier digger can always wait, so a later one is of use only with more breaks.
                    if (left <= record[next]) {
                        continue;
                    }
                    record[next] = left;
                    if (wall[next]) {
                        wallsToBreak.add(new int[] {next, left - 1});
                    } else {
                        nextDiggers.add(new int[] {next, left});
                    }
                }
            }
            // Odd turns are by day. At night, those in front of a wall stay in their list, and wait.
            if (turn % 2 == 1) {
                nextDiggers.addAll(wallsToBreak);
                wallsToBreak.clear();
            }
            diggers = nextDiggers;
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        int m = Integer.parseInt(line.nextToken());
        int k = Integer.parseInt(line.nextToken());

        // The map is stored row after row, inside a border.
        int width = m + 2;
        boolean[] wall = new boolean[(n + 2) * width];
        // To step into a cell, a digger must hold more breaks than its record. Nobody beats the border's k.
        int[] record = new int[wall.length];
        Arrays.fill(record, k);
        for (int r = 1; r <= n; r++) {
            String row = in.readLine();
            for (int c = 1; c <= m; c++) {
                int cell = r * width + c;
                wall[cell] = row.charAt(c - 1) == '1';
                record[cell] = wall[cell] ? 0 : -1;
            }
        }
        int start = width + 1;
        int goal = n * width + m;
        System.out.println(fewestEntries(wall, record, width, start, goal, k));
    }
}
