// Breadth-first search over the floors.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer line = new StringTokenizer(in.readLine());
        int floors = Integer.parseInt(line.nextToken());
        int s = Integer.parseInt(line.nextToken());
        int t = Integer.parseInt(line.nextToken());
        int u = Integer.parseInt(line.nextToken());
        int d = Integer.parseInt(line.nextToken());

        int[] dist = new int[floors + 1];
        Arrays.fill(dist, -1);
        Queue<Integer> queue = new ArrayDeque<>();
        dist[s] = 0;
        queue.add(s);
        while (!queue.isEmpty()) {
            int x = queue.remove();
            if (x == t) {
                break;
            }
            // A button that moves 0 floors leads to x itself, which is visited already.
            for (int y : new int[] {x + u, x - d}) {
                if (y >= 1 && y <= floors && dist[y] == -1) {
                    dist[y] = dist[x] + 1;
                    queue.add(y);
                }
            }
        }

        if (dist[t] == -1) {
            System.out.println("use the stairs");
        } else {
            System.out.println(dist[t]);
        }
    }
}
