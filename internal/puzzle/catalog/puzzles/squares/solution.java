// Build the set of sums of one square, then of two, and so on, as the bits of one long integer.
import java.io.*;
import java.math.BigInteger;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());

        // This has the bits from 0 to n, and serves to drop the totals above n.
        BigInteger upToN = BigInteger.ONE.shiftLeft(n + 1).subtract(BigInteger.ONE);
        // Bit x of totals is 1 if x is a sum of exactly count squares. With none, the only sum is 0.
        BigInteger totals = BigInteger.ONE;
        int count = 0;
        // By Lagrange's theorem, there are at most four rounds.
        while (!totals.testBit(n)) {
            BigInteger next = BigInteger.ZERO;
            for (int k = 1; k * k <= n; k++) {
                // One shift adds this square to every total at once.
                next = next.or(totals.shiftLeft(k * k));
            }
            totals = next.and(upToN);
            count++;
        }
        System.out.println(count);
    }
}
