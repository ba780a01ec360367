// Greedy: always subtract the largest digit.
import java.io.*;

class Main {
    static int largestDigit(int x) {
        int largest = 0;
        for (int rest = x; rest > 0; rest /= 10) {
            largest = Math.max(largest, rest % 10);
        }
        return largest;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());

        // Fewer marbles never need more steps, so it is always best to take the most.
        int steps = 0;
        while (n > 0) {
            n -= largestDigit(n);
            steps++;
        }
        System.out.println(steps);
    }
}
