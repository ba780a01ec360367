// Dynamic programming over the weights: count the arrangements that give each difference between the pans.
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
        // The key is the left pan less the right. It may be negative, so a map is handier than an array.
        Map<Integer, Integer> ways = new HashMap<>();
        ways.put(0, 1);
        for (int i = 0; i < n; i++) {
            int mass = nextInt();
            // A fresh map makes sure that each weight is placed exactly once.
            Map<Integer, Integer> next = new HashMap<>();
            for (int difference : ways.keySet()) {
                int count = ways.get(difference);
                next.put(difference + mass, next.getOrDefault(difference + mass, 0) + count);
                next.put(difference - mass, next.getOrDefault(difference - mass, 0) + count);
            }
            ways = next;
        }
        int target = nextInt();
        System.out.println(ways.getOrDefault(target, 0));
    }
}
