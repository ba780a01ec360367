package solve

import (
	"strings"
	"testing"
)

// Package input tests the forms themselves. These need what the solver tells the reader of the puzzle.
func TestEachFormOfInputReachesTheAnswer(t *testing.T) {
	for _, c := range []struct{ puzzle, input, want string }{
		{"coin-change", "输入：coins = [1, 2, 5], amount = 11\n输出：3", "3"},
		{"coin-change", "coins\tamount\tresult\n[1, 2, 5]\t11\t3", "3"},
		{"frog-1", "入力例 1 \nCopy\n4\n10 30 40 20\n出力例 1 \nCopy\n30", "30"},
		{"maze", `["10","11"]`, "3"},
		{"game-map", "maps = [[1,0],[1,1]]", "3"},
		{"jumps-on-zeros", `s = "0110", minJump = 1, maxJump = 3`, "true"},
		{"signal-delay", "times = [[2,1,7]], n = 2, k = 2", "7"},
		{"fire", "Input:\n3 3\n###\n#J.\n###\nOutput:\n2", "2"},
		{"lever-maze", "5 5\nSOLEX\nXXXXX\nXXXXX\nXXXXX\nXXXXX", "3"},
		{"lever-maze", `["SOLEX","XXXXX","XXXXX","XXXXX","XXXXX"]`, "3"},
		{"knight", "1\n4\n(0, 0)\n(1, 2)", "1"},
		{"cheapest-cave", "2\n1 1\n1 1\n", "Problem 1: 3"},
		{"read a[1..3] in \"ab\"\ncells 1..3\nmove x+1 if a[y] == \"a\"\nfrom 1\nto 3", "Title\nbaa", "2"},
	} {
		got, err := solveOne(t, parse(t, c.puzzle), c.input, "", false)
		if err != nil || string(got.Output) != c.want+"\n" {
			t.Errorf("%s %q: got %q, %v; want %s", c.puzzle, c.input, got.Output, err, c.want)
		}
	}
}

func TestBadInputIsNoAnswer(t *testing.T) {
	for input, says := range map[string]string{
		"t=17, s=5": "the value is called t, but s comes here",
		"5 17 4":    "the value 4 is left over",
	} {
		_, err := solveOne(t, parse(t, "13549"), input, "", false)
		if err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%q: got %v, want %s", input, err, says)
		}
	}
}
