// Dynamic programming in order of height: every jump goes down, so lower stacks are solved first.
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
        int[] height = new int[n];
        List<Integer> order = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            height[i] = nextInt();
            order.add(i);
        }
        order.sort(Comparator.comparingInt(stack -> height[stack]));

        // visits[i] is the most stacks that the cat can stand on if it starts on stack i.
        int[] visits = new int[n];
        int answer = 0;
        for (int from : order) {
            visits[from] = 1;
            for (int direction : new int[] {-1, 1}) {
                for (int length = 1; length <= d; length++) {
                    int to = from + direction * length;
                    // A stack that is not lower also blocks everything behind it.
                    if (to < 0 || to >= n || height[to] >= height[from]) {
                        break;
                    }
                    visits[from] = Math.max(visits[from], visits[to] + 1);
                }
            }
            answer = Math.max(answer, visits[from]);
        }
        System.out.println(answer);
    }
}
