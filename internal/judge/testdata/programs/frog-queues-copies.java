// 1326 MLE|TLE: queues every landing, and marks a stone only when it leaves the queue.
import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[] stride = new int[n + 1];
        for (int i = 1; i <= n; i++) stride[i] = in.nextInt();
        int start = in.nextInt(), goal = in.nextInt();
        boolean[] done = new boolean[n + 1];
        ArrayDeque<int[]> waiting = new ArrayDeque<>();
        waiting.add(new int[] {start, 0});
        while (!waiting.isEmpty()) {
            int[] at = waiting.poll();
            if (at[0] == goal) {
                System.out.println(at[1]);
                return;
            }
            done[at[0]] = true;
            for (int y = (at[0] - 1) % stride[at[0]] + 1; y <= n; y += stride[at[0]]) {
                if (!done[y]) waiting.add(new int[] {y, at[1] + 1});
            }
        }
        System.out.println(-1);
    }
}
