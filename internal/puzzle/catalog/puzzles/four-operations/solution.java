// Breadth-first search over the numbers on the display. Trying the keys in dictionary order
// makes the first string that reaches a number the first of its shortest strings.
import java.io.*;
import java.util.*;

class Main {
    // The key - is left out: it gives 0, and nothing leads away from 0.
    static final char[] KEYS = {'*', '+', '/'};

    static long press(char key, long number) {
        if (key == '*') {
            return number * number;
        }
        if (key == '+') {
            return number + number;
        }
        return 1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        long s = Long.parseLong(line.nextToken());
        long t = Long.parseLong(line.nextToken());
        if (s == t) {
            System.out.println(0);
            return;
        }

        Map<Long, String> keysTo = new HashMap<>();
        Queue<Long> queue = new ArrayDeque<>();
        keysTo.put(s, "");
        queue.add(s);
        while (!queue.isEmpty()) {
            long number = queue.remove();
            for (char key : KEYS) {
                long next = press(key, number);
                // From above t the only way down is /, which could have been pressed at once.
                if (next <= t && !keysTo.containsKey(next)) {
                    keysTo.put(next, keysTo.get(number) + key);
                    queue.add(next);
                }
            }
        }
        System.out.println(keysTo.getOrDefault(t, "-1"));
    }
}
