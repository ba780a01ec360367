// Two searches. In a tree, the room farthest from any room is one end of a longest way,
// and the room farthest from that is the other end.
import java.io.*;
import java.util.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static final List<List<Tunnel>> tunnels = new ArrayList<>();

    static class Tunnel {
        final int to;
        final int metres;

        Tunnel(int to, int metres) {
            this.to = to;
            this.metres = metres;
        }
    }

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // There is only one way to each room, so any order of search will do, although the lengths differ.
    static int[] distancesFrom(int start) {
        int[] distance = new int[tunnels.size()];
        Arrays.fill(distance, -1);
        Deque<Integer> stack = new ArrayDeque<>();
        distance[start] = 0;
        stack.push(start);
        while (!stack.isEmpty()) {
            int room = stack.pop();
            for (Tunnel tunnel : tunnels.get(room)) {
                if (distance[tunnel.to] == -1) {
                    distance[tunnel.to] = distance[room] + tunnel.metres;
                    stack.push(tunnel.to);
                }
            }
        }
        return distance;
    }

    static int farthestRoom(int[] distance) {
        int farthest = 1;
        for (int room = 2; room < distance.length; room++) {
            if (distance[room] > distance[farthest]) {
                farthest = room;
            }
        }
        return farthest;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        for (int room = 0; room <= n; room++) {
            tunnels.add(new ArrayList<>());
        }
        for (int i = 0; i < n - 1; i++) {
            int parent = nextInt();
            int child = nextInt();
            int metres = nextInt();
            tunnels.get(parent).add(new Tunnel(child, metres));
            tunnels.get(child).add(new Tunnel(parent, metres));
        }

        int oneEnd = farthestRoom(distancesFrom(1));
        int[] distance = distancesFrom(oneEnd);
        int otherEnd = farthestRoom(distance);
        System.out.println(distance[otherEnd]);
    }
}
