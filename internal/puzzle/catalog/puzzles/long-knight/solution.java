// Breadth-first search over the squares, with the lancer's six leaps as the moves.
import java.io.*;
import java.util.*;

class Main {
    static final int[][] LEAPS = {{-2, -1}, {-2, 1}, {0, -2}, {0, 2}, {2, -1}, {2, 1}};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        StringTokenizer line = new StringTokenizer(in.readLine());
        int startRow = Integer.parseInt(line.nextToken());
        int startCol = Integer.parseInt(line.nextToken());
        int goalRow = Integer.parseInt(line.nextToken());
        int goalCol = Integer.parseInt(line.nextToken());

        // A square that is never reached keeps its -1, which is then the answer.
        int[][] moves = new int[n][n];
        for (int[] row : moves) {
            Arrays.fill(row, -1);
        }
        Queue<int[]> queue = new ArrayDeque<>();
        moves[startRow][startCol] = 0;
        queue.add(new int[] {startRow, startCol});
        while (!queue.isEmpty()) {
            int[] square = queue.remove();
            for (int[] leap : LEAPS) {
                int row = square[0] + leap[0];
                int col = square[1] + leap[1];
                boolean inside = row >= 0 && row < n && col >= 0 && col < n;
                if (inside && moves[row][col] == -1) {
                    moves[row][col] = moves[square[0]][square[1]] + 1;
                    queue.add(new int[] {row, col});
                }
            }
        }
        System.out.println(moves[goalRow][goalCol]);
    }
}
