// Transitive closure by Warshall's algorithm. A place is certain if the tea can be compared with every other.
import java.io.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        int m = nextInt();
        boolean[][] beats = new boolean[n + 1][n + 1];
        for (int i = 0; i < m; i++) {
            int better = nextInt();
            int worse = nextInt();
            beats[better][worse] = true;
        }

        for (int via = 1; via <= n; via++) {
            for (int better = 1; better <= n; better++) {
                for (int worse = 1; worse <= n; worse++) {
                    if (beats[better][via] && beats[via][worse]) {
                        beats[better][worse] = true;
                    }
                }
            }
        }

        int certain = 0;
        for (int tea = 1; tea <= n; tea++) {
            // The notes never contradict one another, so no tea is counted as beating itself.
            int compared = 0;
            for (int other = 1; other <= n; other++) {
                if (beats[tea][other] || beats[other][tea]) {
                    compared++;
                }
            }
            if (compared == n - 1) {
                certain++;
            }
        }
        System.out.println(certain);
    }
}
