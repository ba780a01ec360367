// Dynamic programming from left to right over pairs of a stone and the jump that arrived at it.
import java.io.*;
import java.util.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int[] stone = new int[n];
        // For the position of each stone, the lengths of the jumps that can land on it.
        Map<Integer, Set<Integer>> arrivals = new HashMap<>();
        for (int i = 0; i < n; i++) {
            stone[i] = nextInt();
            arrivals.put(stone[i], new HashSet<>());
        }

        // Pretending that a jump of 0 came first forces the first real jump to be 1.
        arrivals.get(0).add(0);
        for (int position : stone) {
            for (int last : arrivals.get(position)) {
                for (int jump = Math.max(1, last - 1); jump <= last + 1; jump++) {
                    // The sum cannot overflow: a stone that is reached is at most 1 + 2 + ... + n away.
                    Set<Integer> landing = arrivals.get(position + jump);
                    if (landing != null) {
                        landing.add(jump);
                    }
                }
            }
        }
        boolean crossed = !arrivals.get(stone[n - 1]).isEmpty();
        System.out.println(crossed);
    }
}
