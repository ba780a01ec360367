// Breadth-first search over words: two are neighbours if they differ in exactly one place.
import java.io.*;
import java.util.*;

class Main {
    static boolean oneApart(String first, String second) {
        int differences = 0;
        for (int i = 0; i < first.length(); i++) {
            if (first.charAt(i) != second.charAt(i)) {
                differences++;
            }
        }
        return differences == 1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer sizes = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(sizes.nextToken());
        String begin = in.readLine().trim();
        String target = in.readLine().trim();
        String[] words = new String[n];
        for (int i = 0; i < n; i++) {
            words[i] = in.readLine().trim();
        }

        Map<String, Integer> trips = new HashMap<>();
        Queue<String> queue = new ArrayDeque<>();
        trips.put(begin, 0);
        queue.add(begin);
        while (!queue.isEmpty()) {
            String word = queue.remove();
            // The list is short, so trying all of it is simpler than trying every change of a letter.
            for (String next : words) {
                if (!trips.containsKey(next) && oneApart(word, next)) {
                    trips.put(next, trips.get(word) + 1);
                    queue.add(next);
                }
            }
        }
        System.out.println(trips.getOrDefault(target, 0));
    }
}
