// Floyd-Warshall finds all the quickest times once, and then each question is one look at the table.
import java.io.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // Improves one tent's row of times with the routes through another tent, which is toVia seconds away.
    static void improve(int[] row, int toVia, int[] fromVia) {
        for (int to = 0; to < row.length; to++) {
            row[to] = Math.min(row[to], toVia + fromVia[to]);
        }
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int q = nextInt();
        int[][] time = new int[n][n];
        for (int from = 0; from < n; from++) {
            for (int to = 0; to < n; to++) {
                time[from][to] = nextInt();
            }
        }

        // The tent in the middle must be the outermost loop.
        for (int via = 0; via < n; via++) {
            for (int from = 0; from < n; from++) {
                improve(time[from], time[from][via], time[via]);
            }
        }

        StringBuilder out = new StringBuilder();
        for (int i = 0; i < q; i++) {
            int from = nextInt() - 1;
            int to = nextInt() - 1;
            int limit = nextInt();
            out.append(time[from][to] <= limit ? "Enjoy other party\n" : "Stay here\n");
        }
        System.out.print(out);
    }
}
