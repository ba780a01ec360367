// Dara's list is a depth-first search and Ben's is a breadth-first search, both over sorted neighbours.
import java.io.*;
import java.util.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static final List<List<Integer>> neighbours = new ArrayList<>();

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    static List<Integer> depthFirst(int start) {
        List<Integer> order = new ArrayList<>();
        boolean[] listed = new boolean[neighbours.size()];
        Deque<Integer> stack = new ArrayDeque<>();
        stack.push(start);
        while (!stack.isEmpty()) {
            int chamber = stack.pop();
            // A chamber is marked only on entering, since Dara may pass it by and come to it from deeper in.
            if (listed[chamber]) {
                continue;
            }
            listed[chamber] = true;
            order.add(chamber);
            // Push the highest first, so that the lowest is on top.
            List<Integer> choices = neighbours.get(chamber);
            for (int i = choices.size() - 1; i >= 0; i--) {
                stack.push(choices.get(i));
            }
        }
        return order;
    }

    static List<Integer> breadthFirst(int start) {
        List<Integer> order = new ArrayList<>();
        boolean[] listed = new boolean[neighbours.size()];
        listed[start] = true;
        order.add(start);
        // Ben's list is its own queue.
        for (int head = 0; head < order.size(); head++) {
            for (int next : neighbours.get(order.get(head))) {
                if (!listed[next]) {
                    listed[next] = true;
                    order.add(next);
                }
            }
        }
        return order;
    }

    static void print(List<Integer> order) {
        StringJoiner out = new StringJoiner(" ");
        for (int chamber : order) {
            out.add(Integer.toString(chamber));
        }
        System.out.println(out);
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        int s = nextInt();
        for (int chamber = 0; chamber <= n; chamber++) {
            neighbours.add(new ArrayList<>());
        }
        for (int i = 0; i < m; i++) {
            int a = nextInt();
            int b = nextInt();
            neighbours.get(a).add(b);
            neighbours.get(b).add(a);
        }
        for (List<Integer> list : neighbours) {
            Collections.sort(list);
        }
        print(depthFirst(s));
        print(breadthFirst(s));
    }
}
