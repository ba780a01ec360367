package term

import (
	"slices"
	"strings"
	"testing"
)

func TestDisplay(t *testing.T) {
	lines := func(all []string) string { return strings.Join(all, "|") }
	for _, c := range []struct{ got, want string }{
		{Safe("a\x1b[2J\u202e\xff\t가\n"), `a\x1b[2J\u202e` + "\ufffd 가" + `\n`},
		{Cut("가나다라마", 8), "가나..."},
		{Cut("가나다라", 8), "가나다라"},
		{PadLeft("칸", Widest([]string{"a", "가나", "abc"})), "  칸"},
		{Grouped(-1234567), "-1,234,567"},
		{Grouped(-123), "-123"},
		{lines(Table([][]string{{"칸", "a"}, {"x", "b"}})), "칸  a|x   b"},
		{lines(Wrap("하나 둘 셋 abcdefghij", 7)), "하나 둘|셋|abcdefg|hij"},
		{Style{Colour: true}.Good("ok"), "\x1b[32mok\x1b[0m"},
		{Style{}.Good("ok"), "ok"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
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
