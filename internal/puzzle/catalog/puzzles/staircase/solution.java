// Dynamic programming up the stairs, remembering how many neighbouring stairs were just trodden on.
import java.io.*;

class Main {
    static final int IMPOSSIBLE = -1_000_000_000;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        int[] score = new int[n + 1];
        for (int stair = 1; stair <= n; stair++) {
            score[stair] = Integer.parseInt(in.readLine().trim());
        }

        // The most sweets on arriving at a stair as the first of a run, and as the second.
        // Index 0 is the floor, with no sweets.
        int[] first = new int[n + 1];
        int[] second = new int[n + 1];
        // The floor is not a stair, so stair 1 always begins a run.
        first[1] = score[1];
        second[1] = IMPOSSIBLE;
        for (int stair = 2; stair <= n; stair++) {
            first[stair] = Math.max(first[stair - 2], second[stair - 2]) + score[stair];
            second[stair] = first[stair - 1] + score[stair];
        }
        System.out.println(Math.max(first[n], second[n]));
    }
}
