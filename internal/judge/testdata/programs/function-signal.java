// signal-delay AC: a LeetCode class that takes rows.
class Solution {
    public int networkDelayTime(int[][] times, int n, int k) {
        int[] dist = new int[n + 1];
        Arrays.fill(dist, 1, n + 1, 1 << 29);
        dist[k] = 0;
        for (int round = 0; round < n; round++)
            for (int[] t : times) dist[t[1]] = Math.min(dist[t[1]], dist[t[0]] + t[2]);
        int last = Arrays.stream(dist).max().getAsInt();
        return last == 1 << 29 ? -1 : last;
    }
}
