// Warshall's algorithm, with each row of the table kept as a set of bits. Each question is then a look-up.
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
        int m = nextInt();
        // later[p] holds the posters that are known to have gone up after p.
        BitSet[] later = new BitSet[n + 1];
        for (int poster = 1; poster <= n; poster++) {
            later[poster] = new BitSet(n + 1);
        }
        for (int i = 0; i < m; i++) {
            int under = nextInt();
            int over = nextInt();
            later[under].set(over);
        }

        for (int via = 1; via <= n; via++) {
            for (int poster = 1; poster <= n; poster++) {
                // Whatever is later than via is also later than anything before via.
                if (later[poster].get(via)) {
                    later[poster].or(later[via]);
                }
            }
        }

        int q = nextInt();
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < q; i++) {
            int u = nextInt();
            int v = nextInt();
            if (later[u].get(v)) {
                out.append("-1\n");
            } else if (later[v].get(u)) {
                out.append("1\n");
            } else {
                out.append("0\n");
            }
        }
        System.out.print(out);
    }
}
