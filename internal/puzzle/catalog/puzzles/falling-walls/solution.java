// Breadth-first search a turn at a time, keeping all the cells where the mouse can be.
// After eight turns no wall is left, so a mouse that lives so long gets home.
import java.io.*;

class Main {
    static final int SIZE = 8;
    static final String[] screen = new String[SIZE];

    // After some turns, a cell holds whatever began that many rows above it.
    static boolean isWall(int row, int col, int turns) {
        return row >= turns && screen[row - turns].charAt(col) == '#';
    }

    // Can the mouse be in this cell, or in one of the eight round it?
    static boolean isNear(boolean[][] mouse, int row, int col) {
        for (int r = Math.max(0, row - 1); r <= Math.min(SIZE - 1, row + 1); r++) {
            for (int c = Math.max(0, col - 1); c <= Math.min(SIZE - 1, col + 1); c++) {
                if (mouse[r][c]) {
                    return true;
                }
            }
        }
        return false;
    }

    static boolean survives() {
        boolean[][] mouse = new boolean[SIZE][SIZE];
        mouse[SIZE - 1][0] = true;
        for (int turn = 0; turn < SIZE; turn++) {
            boolean[][] next = new boolean[SIZE][SIZE];
            boolean alive = false;
            for (int row = 0; row < SIZE; row++) {
                for (int col = 0; col < SIZE; col++) {
                    // The cell must be free both before the walls drop and after.
                    boolean safe = !isWall(row, col, turn) && !isWall(row, col, turn + 1);
                    if (safe && isNear(mouse, row, col)) {
                        next[row][col] = true;
                        alive = true;
                    }
                }
            }
            if (!alive) {
                return false;
            }
            mouse = next;
        }
        return true;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        for (int row = 0; row < SIZE; row++) {
            screen[row] = in.readLine();
        }
        System.out.println(survives() ? 1 : 0);
    }
}
