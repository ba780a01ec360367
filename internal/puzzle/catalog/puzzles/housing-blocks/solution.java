// Flood fill each block with a breadth-first search, then sort the sizes.
import java.io.*;
import java.util.*;

class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    // Marks every house of the block that holds the given one, and returns how many there are.
    static int fill(char[][] g, boolean[][] seen, int startRow, int startColumn) {
        int n = g.length;
        // Nothing is ever removed from this queue, so it ends as a list of the whole block.
        List<int[]> block = new ArrayList<>();
        seen[startRow][startColumn] = true;
        block.add(new int[] {startRow, startColumn});
        for (int i = 0; i < block.size(); i++) {
            int[] house = block.get(i);
            for (int d = 0; d < 4; d++) {
                int r = house[0] + DR[d];
                int c = house[1] + DC[d];
                if (r >= 0 && r < n && c >= 0 && c < n && g[r][c] == '1' && !seen[r][c]) {
                    seen[r][c] = true;
                    block.add(new int[] {r, c});
                }
            }
        }
        return block.size();
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        char[][] g = new char[n][];
        for (int r = 0; r < n; r++) {
            g[r] = in.readLine().toCharArray();
        }

        // The searches share their marks, so each block is filled just once.
        boolean[][] seen = new boolean[n][n];
        List<Integer> sizes = new ArrayList<>();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (g[r][c] == '1' && !seen[r][c]) {
                    sizes.add(fill(g, seen, r, c));
                }
            }
        }

        Collections.sort(sizes);
        System.out.println(sizes.size());
        for (int size : sizes) {
            System.out.println(size);
        }
    }
}
