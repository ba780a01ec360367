// Simulate the meals, with a fresh breadth-first search from the shark to choose each one.
import java.io.*;
import java.util.*;

class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final int SHARK = 9;
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static int n;
    static int[][] fish;

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // The order of a search does not break ties correctly, so compare the cells themselves.
    static boolean comesBefore(int[] cell, int[] other) {
        return cell[0] < other[0] || (cell[0] == other[0] && cell[1] < other[1]);
    }

    // Searches a whole level at a time. Returns the next meal's row, column and seconds, or null if there is none.
    static int[] findMeal(int[] shark, int size) {
        boolean[][] seen = new boolean[n][n];
        List<int[]> level = new ArrayList<>();
        seen[shark[0]][shark[1]] = true;
        level.add(shark);
        for (int seconds = 1; !level.isEmpty(); seconds++) {
            List<int[]> nextLevel = new ArrayList<>();
            for (int[] cell : level) {
                for (int[] step : STEPS) {
                    int row = cell[0] + step[0];
                    int col = cell[1] + step[1];
                    boolean inside = row >= 0 && row < n && col >= 0 && col < n;
                    if (inside && !seen[row][col] && fish[row][col] <= size) {
                        seen[row][col] = true;
                        nextLevel.add(new int[] {row, col});
                    }
                }
            }
            level = nextLevel;

            int[] prey = null;
            for (int[] cell : level) {
                int fishSize = fish[cell[0]][cell[1]];
                boolean edible = fishSize > 0 && fishSize < size;
                if (edible && (prey == null || comesBefore(cell, prey))) {
                    prey = cell;
                }
            }
            if (prey != null) {
                return new int[] {prey[0], prey[1], seconds};
            }
        }
        return null;
    }

    public static void main(String[] args) throws IOException {
        n = nextInt();
        fish = new int[n][n];
        int[] shark = null;
        for (int row = 0; row < n; row++) {
            for (int col = 0; col < n; col++) {
                int value = nextInt();
                // The 9 is not stored, or it would act as a large fish.
                if (value == SHARK) {
                    shark = new int[] {row, col};
                } else {
                    fish[row][col] = value;
                }
            }
        }

        int size = 2;
        int eaten = 0;
        int total = 0;
        while (true) {
            int[] meal = findMeal(shark, size);
            if (meal == null) {
                break;
            }
            total += meal[2];
            fish[meal[0]][meal[1]] = 0;
            shark = new int[] {meal[0], meal[1]};
            eaten++;
            if (eaten == size) {
                size++;
                eaten = 0;
            }
        }
        System.out.println(total);
    }
}
