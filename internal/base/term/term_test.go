package term

import (
	"slices"
	"strings"
	"testing"
)

func TestDisplay(t *testing.T) {
	for got, want := range map[string]string{
		Safe("a\x1b[2J\u202e\xff\t가\n"):                              `a\x1b[2J\u202e` + "\ufffd 가" + `\n`,
		Cut("가나다라마", 8):                                              "가나...",
		Cut("가나다라", 8):                                               "가나다라",
		Grouped(-1234567) + Grouped(-123):                            "-1,234,567-123",
		strings.Join(Table([][]string{{"칸", "a"}, {"x", "b"}}), "|"): "칸  a|x   b",
		strings.Join(Wrap("하나 둘 셋 abcdefghij", 7), "|"):              "하나 둘|셋|abcdefg|hij",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if decomposed := "\u1112\u1161\u11ab"; Width(decomposed) != 2 {
		t.Errorf("decomposed Hangul takes %d columns", Width(decomposed))
	}
	if marks := "a" + strings.Repeat("\u0301", 1e5); len(Cut(marks, 10)) > 200 {
		t.Error("marks of no width make a cut text unbounded")
	}
}

func TestNearest(t *testing.T) {
	if got := Nearest("mvoe", []string{"from", "moves", "move", "to"}); !slices.Equal(got, []string{"move"}) {
		t.Errorf("got %v", got)
	}
}
