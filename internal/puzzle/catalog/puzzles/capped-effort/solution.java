// Dynamic programming from left to right: a pole is reached if one jump leads to it from a reached pole.
import java.io.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int most = nextInt();
        int[] height = new int[n];
        for (int i = 0; i < n; i++) {
            height[i] = nextInt();
        }

        boolean[] reached = new boolean[n];
        reached[0] = true;
        for (int to = 1; to < n; to++) {
            // A jump takes at least its length in effort, so look no farther back than most.
            for (int from = Math.max(0, to - most); from < to; from++) {
                int effort = (to - from) * (1 + Math.abs(height[to] - height[from]));
                if (reached[from] && effort <= most) {
                    reached[to] = true;
                    break;
                }
            }
        }
        System.out.println(reached[n - 1] ? "YES" : "NO");
    }
}
