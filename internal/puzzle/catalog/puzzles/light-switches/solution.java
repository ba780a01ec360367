// Breadth-first search in which a room is entered once it is both lit and beside a room that has been visited.
// Those two things can happen in either order, so the room is tested after each.
import java.io.*;
import java.util.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    // A room is one number, row * width + column, in a grid with a border of rooms that stay dark.
    static int width;

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static int nextRoom() throws IOException {
        int row = nextInt();
        int col = nextInt();
        return row * width + col;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        width = n + 2;
        int rooms = width * width;
        List<List<Integer>> switches = new ArrayList<>();
        for (int room = 0; room < rooms; room++) {
            switches.add(new ArrayList<>());
        }
        for (int i = 0; i < m; i++) {
            int at = nextRoom();
            int lights = nextRoom();
            switches.get(at).add(lights);
        }

        int[] steps = {-width, width, -1, 1};
        boolean[] lit = new boolean[rooms];
        boolean[] atDoor = new boolean[rooms];
        Queue<Integer> queue = new ArrayDeque<>();
        int start = width + 1;
        lit[start] = true;
        atDoor[start] = true;
        queue.add(start);
        int litRooms = 1;
        // A room joins the queue as the second of its two marks is set, which happens only once.
        while (!queue.isEmpty()) {
            int room = queue.remove();
            for (int target : switches.get(room)) {
                if (!lit[target]) {
                    lit[target] = true;
                    litRooms++;
                    if (atDoor[target]) {
                        queue.add(target);
                    }
                }
            }
            for (int step : steps) {
                int next = room + step;
                if (!atDoor[next]) {
                    atDoor[next] = true;
                    if (lit[next]) {
                        queue.add(next);
                    }
                }
            }
        }
        System.out.println(litRooms);
    }
}
