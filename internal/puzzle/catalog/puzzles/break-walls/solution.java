// Breadth-first search, a level at a time, that enters a cell again only with fewer walls broken.
import java.io.*;
import java.util.*;

class Main {
    // Returns the least number of cells from start to goal, or -1.
    static int shortestRoute(boolean[] wall, int[] fewest, int width, int start, int goal) {
        int[] steps = {-1, 1, -width, width};
        // An arrival is a cell, and the number of walls broken before entering it.
        List<int[]> level = new ArrayList<>();
        fewest[start] = 0;
        level.add(new int[] {start, 0});
        for (int cells = 1; !level.isEmpty(); cells++) {
            List<int[]> nextLevel = new ArrayList<>();
            for (int[] arrival : level) {
                int cell = arrival[0];
                if (cell == goal) {
                    return cells;
                }
                // The count comes from the arrival: by now, fewest[cell] may describe a longer route.
                int broken = wall[cell] ? arrival[1] + 1 : arrival[1];
                for (int step : steps) {
                    int next = cell + step;
                    // Coming no sooner than another, and with no fewer walls broken, is useless.
                    if (broken < fewest[next]) {
                        fewest[next] = broken;
                        nextLevel.add(new int[] {next, broken});
                    }
                }
            }
            level = nextLevel;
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
        // A cell admits only counts below its fewest: none for the border, and for a wall, those with a charge left.
        int[] fewest = new int[wall.length];
        for (int r = 1; r <= n; r++) {
            String row = in.readLine();
            for (int c = 1; c <= m; c++) {
                int cell = r * width + c;
                wall[cell] = row.charAt(c - 1) == '1';
                fewest[cell] = wall[cell] ? k : k + 1;
            }
        }
        int start = width + 1;
        int goal = n * width + m;
        System.out.println(shortestRoute(wall, fewest, width, start, goal));
    }
}
