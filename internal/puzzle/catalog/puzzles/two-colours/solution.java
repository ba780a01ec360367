// Colour each group of rivals by breadth-first search. One bib forces all the others in its group,
// so two rivals who end up alike prove that it cannot be done.
import java.io.*;
import java.util.*;

class Main {
    static final int NO_BIB = 0;
    static final int BLUE = 1;
    static final int WHITE = 2;
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    // Plain arrays are much lighter than lists of Integer, so count each child's rivals and then fill them in.
    static int[][] readRivals() throws IOException {
        int n = nextInt();
        int m = nextInt();
        int[] a = new int[m];
        int[] b = new int[m];
        int[] count = new int[n + 1];
        for (int i = 0; i < m; i++) {
            a[i] = nextInt();
            b[i] = nextInt();
            count[a[i]]++;
            count[b[i]]++;
        }
        int[][] rivals = new int[n + 1][];
        for (int child = 1; child <= n; child++) {
            rivals[child] = new int[count[child]];
        }
        int[] filled = new int[n + 1];
        for (int i = 0; i < m; i++) {
            rivals[a[i]][filled[a[i]]] = b[i];
            filled[a[i]]++;
            rivals[b[i]][filled[b[i]]] = a[i];
            filled[b[i]]++;
        }
        return rivals;
    }

    static boolean canColour(int[][] rivals) {
        int[] bib = new int[rivals.length];
        Queue<Integer> queue = new ArrayDeque<>();
        // There may be several separate groups, and each needs a search of its own.
        for (int start = 1; start < rivals.length; start++) {
            if (bib[start] != NO_BIB) {
                continue;
            }
            bib[start] = BLUE;
            queue.add(start);
            while (!queue.isEmpty()) {
                int child = queue.remove();
                for (int rival : rivals[child]) {
                    if (bib[rival] == bib[child]) {
                        return false;
                    }
                    if (bib[rival] == NO_BIB) {
                        bib[rival] = bib[child] == BLUE ? WHITE : BLUE;
                        queue.add(rival);
                    }
                }
            }
        }
        return true;
    }

    public static void main(String[] args) throws IOException {
        int schools = nextInt();
        for (int school = 0; school < schools; school++) {
            int[][] rivals = readRivals();
            System.out.println(canColour(rivals) ? "YES" : "NO");
        }
    }
}
