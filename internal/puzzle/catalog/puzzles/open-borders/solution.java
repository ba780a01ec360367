// Simulate the days. In each, flood fills through the open gates find the groups, and level them.
import java.io.*;
import java.util.*;

class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int n;
    static int lo;
    static int hi;
    static int[][] depth;

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static List<int[]> findGroup(boolean[][] seen, int startRow, int startCol) {
        List<int[]> group = new ArrayList<>();
        seen[startRow][startCol] = true;
        group.add(new int[] {startRow, startCol});
        // The list serves as the queue too.
        for (int head = 0; head < group.size(); head++) {
            int[] paddy = group.get(head);
            for (int[] step : STEPS) {
                int row = paddy[0] + step[0];
                int col = paddy[1] + step[1];
                if (row < 0 || row >= n || col < 0 || col >= n || seen[row][col]) {
                    continue;
                }
                int difference = Math.abs(depth[row][col] - depth[paddy[0]][paddy[1]]);
                if (lo <= difference && difference <= hi) {
                    seen[row][col] = true;
                    group.add(new int[] {row, col});
                }
            }
        }
        return group;
    }

    static void level(List<int[]> group) {
        int total = 0;
        for (int[] paddy : group) {
            total += depth[paddy[0]][paddy[1]];
        }
        int mean = total / group.size();
        for (int[] paddy : group) {
            depth[paddy[0]][paddy[1]] = mean;
        }
    }

    // Finds the groups that hold any of these paddies. A paddy with no open gate makes no group.
    static List<List<int[]>> findGroups(List<int[]> starts) {
        List<List<int[]>> groups = new ArrayList<>();
        boolean[][] seen = new boolean[n][n];
        for (int[] start : starts) {
            if (!seen[start[0]][start[1]]) {
                List<int[]> group = findGroup(seen, start[0], start[1]);
                if (group.size() > 1) {
                    groups.add(group);
                }
            }
        }
        return groups;
    }

    public static void main(String[] args) throws IOException {
        n = nextInt();
        lo = nextInt();
        hi = nextInt();
        depth = new int[n][n];
        List<int[]> starts = new ArrayList<>();
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) {
                depth[row][col] = nextInt();
                starts.add(new int[] {row, col});
            }
        }

        int days = 0;
        List<List<int[]>> groups = findGroups(starts);
        while (!groups.isEmpty()) {
            days++;
            // A gate can open tomorrow only beside a paddy that was in a group today.
            starts.clear();
            for (List<int[]> group : groups) {
                level(group);
                starts.addAll(group);
            }
            groups = findGroups(starts);
        }
        System.out.println(days);
    }
}
