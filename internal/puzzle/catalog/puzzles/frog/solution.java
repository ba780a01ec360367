// Breadth-first search over the stones, which stops as soon as the goal is found.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int[] a = new int[n + 1];
        StringTokenizer line = new StringTokenizer(in.readLine());
        for (int x = 1; x <= n; x++) {
            a[x] = Integer.parseInt(line.nextToken());
        }
        line = new StringTokenizer(in.readLine());
        int s = Integer.parseInt(line.nextToken());
        int t = Integer.parseInt(line.nextToken());

        int[] jumps = new int[n + 1];
        Arrays.fill(jumps, -1);
        Queue<Integer> queue = new ArrayDeque<>();
        jumps[s] = 0;
        queue.add(s);
        while (!queue.isEmpty() && jumps[t] == -1) {
            int x = queue.remove();
            for (int direction : new int[] {1, -1}) {
                int stride = direction * a[x];
                for (int y = x + stride; y >= 1 && y <= n; y += stride) {
                    // A stone already seen is skipped, but those beyond it may still be new.
                    if (jumps[y] == -1) {
                        jumps[y] = jumps[x] + 1;
                        queue.add(y);
                    }
                }
            }
        }
        System.out.println(jumps[t]);
    }
}
