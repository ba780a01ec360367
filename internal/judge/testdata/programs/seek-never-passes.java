// 13549 WA on 3 5: never goes past the goal.
// says: without the cells to the right
import java.util.*;

public class Seek {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int start = in.nextInt(), goal = in.nextInt();
        int[] seconds = new int[Math.max(start, goal) + 1];
        Arrays.fill(seconds, Integer.MAX_VALUE);
        seconds[start] = 0;
        Deque<Integer> cells = new ArrayDeque<>(List.of(start));
        while (!cells.isEmpty()) {
            int x = cells.poll();
            for (int[] move : new int[][] {{2 * x, 0}, {x - 1, 1}, {x + 1, 1}}) {
                int y = move[0], time = seconds[x] + move[1];
                if (y < 0 || y >= seconds.length || time >= seconds[y]) continue;
                seconds[y] = time;
                if (move[1] == 0) cells.addFirst(y);
                else cells.addLast(y);
            }
        }
        System.out.println(seconds[goal]);
    }
}
