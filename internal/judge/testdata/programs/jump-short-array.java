// 11060 RE on 1/1: its array has exactly n cells.
import java.util.*;

class Jump {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int[] jumps = new int[n];
        Arrays.fill(jumps, 1, n, n);
        for (int x = 0; x < n; x++) {
            for (int k = in.nextInt(); k > 0; k--) jumps[x + k] = Math.min(jumps[x + k], jumps[x] + 1);
        }
        System.out.println(jumps[n - 1] == n ? -1 : jumps[n - 1]);
    }
}
