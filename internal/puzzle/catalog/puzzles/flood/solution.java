// Breadth-first search with two fronts: each minute, first the water's and then the hedgehog's.
import java.io.*;
import java.util.*;

class Main {
    static final int[] DR = {-1, 1, 0, 0};
    static final int[] DC = {0, 0, -1, 1};

    static List<int[]> find(char[][] g, char symbol) {
        List<int[]> cells = new ArrayList<>();
        for (int r = 0; r < g.length; r++) {
            for (int c = 0; c < g[r].length; c++) {
                if (g[r][c] == symbol) {
                    cells.add(new int[] {r, c});
                }
            }
        }
        return cells;
    }

    // Claims the cells beside the front that show one of the allowed characters, and returns them.
    static List<int[]> advance(char[][] g, List<int[]> front, String allowed, char symbol) {
        List<int[]> nextFront = new ArrayList<>();
        for (int[] cell : front) {
            for (int d = 0; d < 4; d++) {
                int r = cell[0] + DR[d];
                int c = cell[1] + DC[d];
                if (r >= 0 && r < g.length && c >= 0 && c < g[r].length && allowed.indexOf(g[r][c]) != -1) {
                    g[r][c] = symbol;
                    nextFront.add(new int[] {r, c});
                }
            }
        }
        return nextFront;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        char[][] g = new char[n][];
        for (int r = 0; r < n; r++) {
            g[r] = in.readLine().toCharArray();
        }

        int[] den = find(g, 'D').get(0);
        List<int[]> water = find(g, '*');
        List<int[]> hedgehog = find(g, 'S');
        for (int minute = 1; !hedgehog.isEmpty(); minute++) {
            // The water goes first, to win the ties. It may skip the hedgehog's cells, as it could only trail it.
            water = advance(g, water, ".", '*');
            hedgehog = advance(g, hedgehog, ".D", 'S');
            if (g[den[0]][den[1]] == 'S') {
                System.out.println(minute);
                return;
            }
        }
        System.out.println("KAKTUS");
    }
}
