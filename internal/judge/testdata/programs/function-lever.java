// lever-maze WA on 5 5/OOOOO/OOOOO/OOOOO/OOOOO/OOSEL: a Programmers class that ignores the walls and the lever.
// says: ["
class Solution {
    public int solution(String[] maps) {
        String all = String.join("", maps);
        int m = maps[0].length(), s = all.indexOf('S'), e = all.indexOf('E');
        return Math.abs(s / m - e / m) + Math.abs(s % m - e % m);
    }
}
