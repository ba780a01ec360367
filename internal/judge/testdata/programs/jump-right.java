// 11060 AC: with a package line, a Hangul name, and "public class Main" in a comment.
package 연습.dp;

import java.util.Scanner;

class Level {
    int end, farthest, jumps;
}

public final class 점프 {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Level level = new Level();
        for (int x = 0, n = in.nextInt(); x < n - 1 && level.jumps >= 0; x++) {
            level.farthest = Math.max(level.farthest, x + in.nextInt());
            if (x == level.end) {
                level.jumps = level.farthest > x ? level.jumps + 1 : -1;
                level.end = level.farthest;
            }
        }
        System.out.println(level.jumps);
    }
}
