// Dynamic programming from left to right, with a monotonic deque for the best of the last d squares.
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
        int d = nextInt();
        // No score is beyond 100,000 * 10,000 either way, which fits an int.
        int[] best = new int[n];
        best[0] = nextInt();
        // The squares still worth hopping from. Their scores fall from the front to the back.
        Deque<Integer> window = new ArrayDeque<>();
        window.addLast(0);
        for (int square = 1; square < n; square++) {
            if (window.getFirst() < square - d) {
                window.removeFirst();
            }
            best[square] = best[window.getFirst()] + nextInt();
            // An earlier square that scores no more than this one will never be needed again.
            while (!window.isEmpty() && best[window.getLast()] <= best[square]) {
                window.removeLast();
            }
            window.addLast(square);
        }
        System.out.println(best[n - 1]);
    }
}
