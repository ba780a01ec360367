package input_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

func encode(enc encoding.Encoding, s string) string {
	encoded, _ := encoding.ReplaceUnsupported(enc.NewEncoder()).String(s)
	return encoded
}

const pasted = "예제 입력 1 \u00a0\n\n3 \n1 1 0\n\n예제 출력 1\n\n2\n"

// accepted maps "PUZZLE:VALUES" to ways of writing those values.
var accepted = map[string][]string{
	"13549:5 17": {
		"5 17", "5 17\r\n", "5\r17\r", "\t5\t17\t", "\n\n 5\n\n17 \n\n", "\ufeff5 17", "5 17\x1a",
		encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "5 17\r\n"),
		encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), "입력: 5 17"),
		encode(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "5\n17"),
		"5\u00a017", "5\xa017\n", "5\u300017", "\u200b5 17\u200b", "５ １７", "５，１７",
		"5, 17", "5,17", "5;17", "+5 017", `"5 17"`, "`5 17`", "'5' '17'", "```5 17```",
		"Input:\n5 17", "Input: 5 17", "Input:5 17", "**Input:** 5 17", "입력：5 17",
		"N = 5, K = 17", "s=5 t=17", "N=5\nK=17", "Input: N = 5, K = 17\nOutput: 2\nExplanation: 4 5",
		"숨바꼭질 3\n5 17", "Answer key\n5 17",
		"13549번: 숨바꼭질 3\n시간 제한: 2 초\n입력\n두 수\n출력\n답\n예제 입력 1\n5 17\n예제 출력 1\n2",
		"Saved: 2024-01-02 12:30\n---\n5 17",
		"Sample Input 1: 5 17 Sample Output 1: 2", "5 17\n## Expected output\n2", "5 17\n[출력]\n2",
	},
	"11060:3 1 1 0": {
		pasted, encode(korean.EUCKR, strings.ReplaceAll(pasted, "\u00a0", "복사")),
		encode(korean.EUCKR, "3\n1 1 0\n예제 출력 1 복사\n2"),
		"Sample Input 1\n3\n1 1 0\nSample Output 1\n2\n", "Jump jump\n```text\n3\n1 1 0\n```\n",
		"~~~\n3\n1 1 0\n~~~\nOutput\n~~~\n2\n~~~",
		"3\n[1, 1, 0]", "[1,1,0]", "nums = [1,1,0]", "a = {1, 1, 0};",
		"Example 1:\nInput: nums = [1,\n1,0]\nOutput: 2", "3,,\n1,1,0\n",
	},
	"11060:4 3 1 1 0":        {"[3,1,1,0]"},
	"13549:5 100":            {"5,100"},
	"coin-change:2 1 2 11":   {"coins = [1,2], amount = 11"},
	"equal-values:2 -5 -7":   {"2\n−5 -7"},
	"jump-to-zero:3 1 0 2 2": {"arr = [1,0,2], start = 2"},
	"11060:2 101 200\na[1] is 101, past the puzzle's size limit of 100": {"2\n101 200"},

	// Calls of a function, tables, grids and rows. A character is its code.
	"coin-change:3 1 2 5 11": {
		"输入：coins = [1, 2, 5], amount = 11\n输出：3", "입력값 〉\t[1, 2, 5], 11\n기댓값 〉\t3",
		"coins\tamount\tresult\n[1, 2, 5]\t11\t3", `{"coins":[1,2,5],"amount":11}`,
	},
	"frog-1:4 10 30 40 20": {"入力例 1 \nCopy\n4\n10 30 40 20\n出力例 1 \nCopy\n30"},
	"maze:2 2 49 48 49 49": {
		"2 2\n10\n11", "2 2\n1 0\n1 1\n", "2 2\r\n\r\n10\r\n\r\n11\r\n", "2,2\r1,0\r1,1", "2 2 10 11",
		`["10","11"]`, `[["1","0"],["1","1"]]`, "２ ２\n１０\n１１",
		encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "예제 입력 1\r\n2 2\r\n10\r\n11\r\n예제 출력 1\r\n3"),
	},
	"game-map:2 2 1 0 1 1": {
		"maps = [[1,0],[1,1]]", "2 2\n1\t0\n1\t1", "maps\tanswer\n[[1,0],[1,1]]\t3", "2;2\n1;0\n1;1\n",
	},
	"jumps-on-zeros:4 48 49 49 48 1 3": {`s = "0110", minJump = 1, maxJump = 3`, "4\n0110\n1 3"},
	"signal-delay:2 1 2 2 1 7":         {"times = [[2,1,7]], n = 2, k = 2", "2 1 2\nu,v,w\n2,1,7\n"},
	"fire:2 2 35 35 74 46":             {"2 2\n##\nJ.", "Input:\n2 2\n##\nJ.\nOutput:\n2"},
	"knight:4 0 0 1 2":                 {"1\n4\n0 0\n1 2", "1\n4\n(0, 0)\n(1, 2)"},
	"cheapest-cave:2 1 1 1 1":          {"2\n1 1\n1 1\n0\n"},
	"cheapest-cave:2 1 1 1 1\nthe input lacks the values that should end it": {"2\n1 1\n1 1\n"},
}

func TestInputAsPeopleBringIt(t *testing.T) {
	for key, forms := range accepted {
		name, want, _ := strings.Cut(key, ":")
		for _, form := range forms {
			if got := readEveryWay(t, parse(t, name), form); got != want {
				t.Errorf("%s %q: got %s, want %s", name, form, got, want)
			}
		}
	}
}

var refused = []struct{ puzzle, input, says string }{
	{"13549", "t,s\n17,5", "out of order"},
	{"maze", "2 2\n1\n111", "row 1 of g has 1 value, and needs 2"},
	{"game-map", "[[1,1],[1]]", "has 1 value, and the rows before it have 2"},
	{"maze", "[[1,1],[1]]", "row 2 of g has 1 value"},
	{"11060", "[1, [1], 0]", "not nested evenly"},
	{"maze", "2 2\n1O\n11", `line 2, column 2: g[1, 2] is "O", and the characters allowed are "01"`},
	{"tomatoes", "3 2\n1 0\n0 0\n0 0", "the lines make 3 rows of 2, and the sizes say 2 rows of 3"},
	{"tomatoes", "2 2\n10\n00", "need gaps"},
	{"islands", "4\n10 30 5020\n\n", "row 1 of land has 2 values"},
	{"tomatoes", "2 2\n1 01\n0\n", "row 2"},
	{"cheapest-cave", "2\n1 1\n1 1\n2\n1 1\n1", "case 2"},
	{"maze", "99999999 99999999\n11", "row 1"},
	{"tomatoes", "99999999 99999999\n1 1", "row 1"},
	{"bus-fare", "2\n99999999999\n1 2 3", "ends too soon"},
	{"bus-fare", "2\n1\nv u w\n1 2 3\n1 2", "out of order"},
	{"highway", "1 9\n5 5 1", "v[1] is 5, below its least value 6"},
	{"13549", "", "the input is empty: expected s, an integer in 0..100000"},
	{"13549", " \n\n", "empty"},
	{"13549", "5", "ends too soon: expected t"},
	{"11060", "5\n1 2 3", "a needs 5 values and has 3"},
	{"11060", "3\n1 1 0 4", "line 2, column 7: the value 4 is left over"},
	{"11060", "3\r\n1 -2 0", "line 2, column 3: a[2] is -2, below its least value 0"},
	{"11060", "[1,\n -2, 0]", "line 2, column 2: a[2] is -2"},
	{"11060", "3\n1 x 0", `line 2, column 3: "x" is not an integer`},
	{"11060", "3\n1 1.5 0", `line 2, column 3: "1.5" is not an integer`},
	{"11060", "2x\n1 0", `"2x" is not an integer`},
	{"11060", "n = 2 cells\n1 0", `"cells" is not an integer`},
	{"11060", "99999999999\n1 2", "a needs 99,999,999,999 values and has 2"},
	{"11060", "4\n[1, 1, 0]", "a needs 4 values and has 3"},
	{"11060", "[1, 1, 0", "never closed"},
	{"11060", "[]", "n is 0, below its least value 1"},
	{"1326", "3\n1 1 1\n0 2", "s is 0, below its least value 1 (outside 1..3)"},
	{"1326", "3\n1 1 1\n1 4", "t is 4, above its greatest value 3 (outside 1..3)"},
	{"13549", "5 99999999999999999999", "does not fit in 64 bits"},
	{"13549", "5 9223372036854775808", "does not fit in 64 bits"},
	{"13549", "1e5 17", `"1e5" is not an integer`},
	{"13549", "5-17", "not an integer"},
	{"13549", "5 - 17", `"-" is not an integer`},
	{"13549", "100,000", "thousands separator"},
	{"13549", "100\u202f000", "thousands separator"},
	{"13549", "5 100,000", "thousands separator"},
	{"13549", "5 12,345", "thousands separator"},
	{"13549", "5\u200b17", "splits the number"},
	{"13549", "1'500", "splits the number"},
	{"13549", "t=17, s=5", "called t, but s comes here"},
	{"13549", "T = 17, S = 5", "called T, but s comes here"},
	{"13549", "t: 17\n5", "called t, but s comes here"},
	{"13549", "[5, 17]", "a whole array"},
	{"13549", "5 x", `line 1 was skipped as a heading: "5 x"`},
	{"13549", "5 17\nthanks", `"thanks" is not an integer`},
	{"13549", "Sample Input\n\nSample Output\n5 17", "empty"},
	{"13549", "\x7fELF\x02\x01\x1b[2J", "binary, not text"},
	{"13549", "\n\x0000", "binary, not text"},
	{"13549", "5 \x1b[2J", "control character U+001B"},
	{"13549", strings.Repeat("y\n", 2000), "no value in the first 1000 lines"},
}

func TestBadInputNamesCauseAndPlace(t *testing.T) {
	for _, c := range refused {
		got := readEveryWay(t, parse(t, c.puzzle), c.input)
		if !strings.HasPrefix(got, "error: ") || !strings.Contains(got, c.says) || strings.Contains(got, "\x1b") {
			t.Errorf("%s %.50q: got %s, want %s", c.puzzle, c.input, got, c.says)
		}
	}
}

func FuzzInput(f *testing.F) {
	for _, key := range slices.Sorted(maps.Keys(accepted)) {
		for _, form := range accepted[key] {
			f.Add(form)
		}
	}
	for _, c := range refused[:len(refused)-1] { // the last is long
		f.Add(c.input)
	}
	f.Add("40\n" + strings.Repeat("1 22 333 12345678\r\n", 10) + "7")
	f.Add(`{"times": [[2,1,7]], "n": 2, "k": 2}`)
	f.Add(`["J.", "F#"]`)

	// What these read can be written back as plain integers.
	plain := []*syntax.Puzzle{parse(f, manyValues), parse(f, "13549"), parse(f, "11060")}
	puzzles := slices.Clone(plain)
	for _, name := range []string{"pay-to-win", "fire", "game-map", "signal-delay", "cabbages", "islands"} {
		puzzle := parse(f, name)
		puzzles = append(puzzles, puzzle)
		f.Add(puzzle.About.Examples[0].Input)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, puzzle := range puzzles {
			got := readEveryWay(t, puzzle, text)
			if strings.ContainsAny(got, "\x1b\x00\r") {
				t.Fatalf("control characters in %q", got)
			}
			if strings.HasPrefix(got, "error: ") || !slices.Contains(plain, puzzle) {
				continue
			}
			values := firstLine(got)
			if again := firstLine(read(t, puzzle, strings.NewReader(values), false)); again != values {
				t.Fatalf("%q was accepted as %s, which reads as %s", text, values, again)
			}
		}
	})
}
