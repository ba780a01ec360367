// Dynamic programming along the row, with one best price for each colour of the latest hut.
import java.io.*;

class Main {
    static final StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    static int nextInt() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int n = nextInt();
        // best[colour] is the least price of the huts so far, if the last of them has that colour.
        int[] best = new int[3];
        for (int hut = 0; hut < n; hut++) {
            int[] next = new int[3];
            for (int colour = 0; colour < 3; colour++) {
                int price = nextInt();
                // The hut before must have one of the other two colours.
                int before = Math.min(best[(colour + 1) % 3], best[(colour + 2) % 3]);
                next[colour] = before + price;
            }
            best = next;
        }
        System.out.println(Math.min(best[0], Math.min(best[1], best[2])));
    }
}
