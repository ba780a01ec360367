// Breadth-first search for the fire and for you together: each second, first its front and then yours.
import java.io.*;
import java.util.*;

class Main {
    static final char OUTSIDE = 'O';

    static List<Integer> find(char[] plan, char symbol) {
        List<Integer> cells = new ArrayList<>();
        for (int cell = 0; cell < plan.length; cell++) {
            if (plan[cell] == symbol) {
                cells.add(cell);
            }
        }
        return cells;
    }

    // Writes the symbol on the free floor beside the front, and returns those cells.
    // The fire need not enter a cell that you reached first: from there on, it could only trail behind you.
    static List<Integer> advance(char[] plan, int[] steps, List<Integer> front, char symbol) {
        List<Integer> nextFront = new ArrayList<>();
        for (int cell : front) {
            for (int step : steps) {
                int next = cell + step;
                if (plan[next] == '.') {
                    plan[next] = symbol;
                    nextFront.add(next);
                }
            }
        }
        return nextFront;
    }

    // Returns the least number of seconds to get out, or -1.
    static int escapeTime(char[] plan, int width) {
        int[] steps = {-1, 1, -width, width};
        List<Integer> fire = find(plan, '*');
        List<Integer> you = find(plan, '@');
        for (int second = 1; !you.isEmpty(); second++) {
            for (int cell : you) {
                for (int step : steps) {
                    if (plan[cell + step] == OUTSIDE) {
                        return second;
                    }
                }
            }
            // The fire goes first, so it wins a cell that both would reach in this second.
            fire = advance(plan, steps, fire, '*');
            you = advance(plan, steps, you, '@');
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int cases = Integer.parseInt(in.readLine().trim());
        for (int test = 0; test < cases; test++) {
            StringTokenizer line = new StringTokenizer(in.readLine());
            int w = Integer.parseInt(line.nextToken());
            int h = Integer.parseInt(line.nextToken());
            // The plan is stored row after row, inside a border of outside cells.
            int width = w + 2;
            char[] plan = new char[(h + 2) * width];
            Arrays.fill(plan, OUTSIDE);
            for (int r = 1; r <= h; r++) {
                String row = in.readLine();
                row.getChars(0, w, plan, r * width + 1);
            }

            int seconds = escapeTime(plan, width);
            if (seconds == -1) {
                System.out.println("IMPOSSIBLE");
            } else {
                System.out.println(seconds);
            }
        }
    }
}
