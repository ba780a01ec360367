// Dynamic programming along the highway: the least distance driven to each kilometre.
import java.io.*;
import java.util.*;

class Main {
    static class Shortcut {
        final int start;
        final int length;

        Shortcut(int start, int length) {
            this.start = start;
            this.length = length;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int n = Integer.parseInt(line.nextToken());
        int far = Integer.parseInt(line.nextToken());
        List<List<Shortcut>> endingAt = new ArrayList<>();
        for (int x = 0; x <= far; x++) {
            endingAt.add(new ArrayList<>());
        }
        for (int i = 0; i < n; i++) {
            line = new StringTokenizer(in.readLine());
            int u = Integer.parseInt(line.nextToken());
            int v = Integer.parseInt(line.nextToken());
            int w = Integer.parseInt(line.nextToken());
            // There is no way back from beyond the goal.
            if (v <= far) {
                endingAt.get(v).add(new Shortcut(u, w));
            }
        }

        int[] driven = new int[far + 1];
        for (int x = 1; x <= far; x++) {
            // The van arrives either along the highway or by a shortcut that ends here.
            driven[x] = driven[x - 1] + 1;
            for (Shortcut shortcut : endingAt.get(x)) {
                driven[x] = Math.min(driven[x], driven[shortcut.start] + shortcut.length);
            }
        }
        System.out.println(driven[far]);
    }
}
