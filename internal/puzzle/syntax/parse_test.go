package syntax

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/testkit/randpuzzle"
)

const base = `read n in 1..100
read a[1..n] in 0..9
cells 1..n
move x + 1
from 1
to n
`

// with replaces the first line of base that is the same statement, or adds one.
func with(line string) (source string, number int) {
	lines := strings.Split(strings.TrimSuffix(base, "\n"), "\n")
	prefix := strings.Fields(line)[0]
	if strings.HasPrefix(line, "read a") {
		prefix = "read a"
	}
	for i := range lines {
		if strings.HasPrefix(lines[i], prefix) {
			lines[i] = line
			return strings.Join(lines, "\n"), i + 1
		}
	}
	return base + line, len(lines) + 1
}

func TestSlipsGetAPlaceAndARemedy(t *testing.T) {
	for _, c := range []struct{ line, says string }{ // ‸ marks the column
		{"read n‸", "read n in 1..1000"},
		{"read a[‸n] in 0..9", "`a[1..n]` or `a[0..n-1]`"},
		{"cells 0..‸", "write both ends"},
		{"move x-1‸, x+1", "line of its own"},
		{"move x ‸± a[x]", "two moves"},
		{"move ‸2x", "`2*x`"},
		{"move ‸-> x+1", "between the two ends"},
		{"read n in 1..10‸^5", "`1e5`"},
		{"read n in 1..2‸**63", "pow(2, 63)"},
		{"move x‸//2", "write `/`"},
		{"move x/2 if x%2 ‸= 0", "`==`"},
		{"move x+1 if x > 1 ‸&& x < 5", "`and`"},
		{"move x+1 if 1 <= y ‸<= n", "`1 <= y and y <= n`"},
		{"move x+1 cost 2 ‸if x > 1", "in that order"},
		{"move x+1 if x%2 ‸else x/2", "two moves"},
		{"move x+1 cost (1 ‸if x%2 else 2)", "two moves"},
		{"move x+k for k in ‸n", "a list"},
		{"move x for a1 in a for a2 in a for a3 in a ‸for a4 in a", "at most 3 loops"},
		{"read a[1..n]‸[1..n] in 0..1", "a[1..n, 1..m]"},
		{"read ‸u[1..2] in 0..1, v[1..2] in 0..1", "for i in 1..m"},
		{"move x + ‸(1, 2)", "cells r in"},
		{"move x + 1 set ‸b = 1", "state keys in"},
		{`move x + ‸"ab"`, "can only be printed"},
		{"let f(v) = ‸f(v)", "calls itself"},
		{"to ‸x >= n", "`to any x >= n`"},
		{"to any ‸n", "`to n`"},
		{"let p = ‸x/2", "current cell"},
		{"print ‸path", "`route`"},
		{"print cost ‸else -1", "line of its own"},
		{"cells 1..‸N", "write `n`"},

		{"read n in 1..100‸,000", "100_000"},
		{"read n in 1..‸1e19", "64 bits"},
		{"read n in 1..‸9223372036854775808", "64 bits"},
		{"read n in 1..‸1__0", "not a number"},
		{"read n in 1..1‸.5", "only integers"},
		{"read n in 1..9, ‸b[1..n] in 0..1", "line of its own"},
		{"read ‸x in 1..9", "reserved"},
		{"let ‸n = 3", "already declared, on line 1"},
		{"move x+n for ‸n in 1..3", "already declared"},
		{"move x+k for k in 1..‸k", "not declared"},
		{"move ‸y + 1", "`if` or `cost`"},
		{"move x + ‸k", "for k in"},
		{"move x + ‸a", "`a[x]`"},
		{"move x + ‸n[x]", "not an array"},
		{"move ‸cbrt(x)", "the functions are"},
		{"move pow(x‸)", "pow(b, e)"},
		{"move x + 1 cost ‸-1", "negative cost -1"},
		{"move (x + 1‸", "close the bracket"},
		{`move ‸"oops: x + 1`, "never ends"},
		{"‸mvoe x", "write `move`"},
		{"‸cases 1..5", "above the first `read`"},
		{"else ‸cost", "use it in `print`"},
		{"print 1 + ‸route", "is a list"},
		{"limits 2 ‸min, 1 MB", "limits 2 s, 256 MB"},
		{"move 이동: x + ‸값", "not declared"},
		{"move " + strings.Repeat("(", maxDepth) + "‸(x", "nests more than"},
	} {
		before, after, _ := strings.Cut(c.line, "‸")
		source, line := with(before + after)
		_, err := Parse("p.hop", []byte(source))
		place := fmt.Sprintf("p.hop:%d:%d: ", line, len([]rune(before))+1)
		refusal, ok := errors.AsType[*fault.Error](err)
		hasRemedy := ok && !refusal.Hint.IsZero() && strings.Contains(err.Error(), c.says)
		if !hasRemedy || !strings.HasPrefix(err.Error(), place) {
			t.Errorf("%s\ngot  %v\nwant %s... %s", c.line, err, place, c.says)
		}
	}
}

func TestFaultsOfTheWhole(t *testing.T) {
	for source, says := range map[string]string{
		"":                                 "without a `cells` line",
		"cells 1..2\nfrom 1\nto 2":         "without a `move` line",
		"cells 1..2\nmove x+1\nfrom 1":     "no `to` line",
		base + "to 1":                      "the first is on line 6",
		base + "move x cost 0\nprint ways": "`ways` could be endless",
		base + "\x00":                      "binary",
		base + "print 1" + strings.Repeat("+1", maxTokens): "tokens",
		base + strings.Repeat("move x\n", maxMoves):        "at most 1000 moves",
		base + strings.Repeat("#", MaxSize):                "at most 256 KB",
	} {
		if _, err := Parse("p.hop", []byte(source)); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%.60q: got %v, want %s", source, err, says)
		}
	}
}

const grid = `read n in 1..9
read g[1..n, 1..n] in ".#"
cells r in 1..n, c in 1..n
from (1, 1)
`

func TestFaultsOnAGrid(t *testing.T) {
	const walk = "move x + d for d in sides\n"
	for rest, says := range map[string]string{
		"move x + 1\nto (n, n)":                      "a point with 2 coordinates is needed",
		"move x + (1, 1, 1)\nto (n, n)":              "one coordinate for each axis",
		walk + "to n":                                "a point with 2 coordinates is needed",
		walk + "to any g[x] == 1":                    "in quotes",
		walk + `to any g[x] == "0"`:                  "never read",
		walk + "to any g[r]":                         "has 2 indexes, and is given 1",
		walk + "to any x.z == 1":                     "the name of an axis, found `z`",
		walk + "to any x < (2, 2)":                   "`x.r`",
		"state b in 0..1 = 0\n" + walk + "to all 1":  "`state`",
		walk + "to all 1\nprint route":               "`to all`",
		walk + "within 3\nprint regions":             "`within`",
		"search fire\n" + walk + "from (1, 1)\n":     "never ends",
		walk + "require route\nprint reached":        "no `to` line",
		walk + "to (n, n)\nfunction solution(board)": "not read from the input",
	} {
		_, err := Parse("p.hop", []byte(grid+rest))
		refusal, ok := errors.AsType[*fault.Error](err)
		if !ok || refusal.Line < 5 || refusal.Hint.Ko == "" || !strings.Contains(err.Error(), says) {
			t.Errorf("%s\ngot %v, want %s", rest, err, says)
		}
	}
}

func TestCaretLinesUpAroundHangul(t *testing.T) {
	source, _ := with("move 이동:\tx ± 1")
	_, err := Parse("p.hop", []byte(source))
	if want := "\n    move 이동: x ± 1\n                 ^\n"; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestPrecedenceAndLiterals(t *testing.T) {
	for source, want := range map[string]int64{
		"1 + 2*3": 7, "10 - 3 - 2": 5, "-7/2": -4, "-(7/2)": -3, "7 % -2": -1, "- -3": 3,
		"not 1 == 2": 1, "not 0 and 0": 0, "1 or 0 and 0": 1, "2 and 3": 1,
		"min(3, 1, 2)": 1, "pow(0, 0)": 1, "digits(-100)": 3, "digit(-123, 2)": 1, "xor(-1, 5)": -6,
		"1_0e2": 1000, "0e99": 0, "-9223372036854775808 + 1": -9223372036854775807, "3 × 2 ≥ 6": 1, "５ − １": 4,
	} {
		p, err := Parse("p.hop", []byte(base+"print "+source))
		if err != nil {
			t.Errorf("%s: %v", source, err)
		} else if got, ok := p.Prints[0].Items[0].Constant(); !ok || got != want {
			t.Errorf("%s = %d, want %d", source, got, want)
		}
	}
}

func TestNamesLabelsAndDescription(t *testing.T) {
	p, err := Parse("p.hop", []byte(`title "Up"
title ko "위로 # 하나"
limits 500 ms, 64 MB
example "1 2" "3" gives "4"
let top = 10*10
read from in 1..top, to in 1..from, min in 0..9
cells 0..top
move move: x + min(min, 1)
move "a b": x - 1
move 2 * x   + 1  cost 2 # dear
from from
to to
`))
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(p.Moves[0].Label, "|", p.Moves[1].Label, "|", p.Moves[2].Label); got != "move|a b|2*x+1" {
		t.Errorf("labels: %s", got)
	}
	if !p.Steps[1].SoftHi || p.Steps[2].SoftHi {
		t.Error("an upper bound is a size limit exactly when it does not depend on the input")
	}
	if a := p.About; a.Title.Ko != "위로 # 하나" || a.Time != time.Second/2 || a.Memory != 64<<20 ||
		a.Examples[0].Input != "1 2\n3\n" {
		t.Errorf("description: %+v", a)
	}
}

func TestSavedOnWindowsOrPasted(t *testing.T) {
	clean := base + `move 뒤로: x - 1` + "\n" + `else "없음"` + "\n"
	encode := func(enc encoding.Encoding) string {
		s, _ := enc.NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
		return s
	}
	asOnAPage := strings.NewReplacer(" ", "\u00a0", "\n", "\u200b\n\u3000", "-", "–", `"없음"`, "“없음”")
	for name, source := range map[string]string{
		"UTF-8 BOM":        "\ufeff" + clean,
		"CR":               strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16LE":         encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16BE":         encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"UTF-16LE, no BOM": encode(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)),
		"CP949":            encode(korean.EUCKR) + "\x1a",
		"page":             "```hop\n" + asOnAPage.Replace(clean) + "```",
	} {
		p, err := Parse("p.hop", []byte(source))
		if err != nil || p.Moves[1].Label != "뒤로" || p.Moves[1].Dest.Op != expr.Sub || p.Else.Items[0].Text != "없음" {
			t.Errorf("%s: %+v, %v", name, p, err)
		}
	}
}

// everyStatement uses each statement, and each place where the parser goes back.
const everyStatement = `title ko "가"
summary "s"
name n en "size" ko "수"
matches "m"
topic "t"
alias "a"
limits 1 s, 2 MB
example "1" "2" gives "3"
function f ( [ u , v ] , n )
cases 1 .. 9 until "0"
read n in 1 .. 9 , k in "ab"
read g [ 1 .. n , 1 .. n ] in ".#"
read u [ i ] in 1 .. n , v [ i ] in u [ i ] .. n for i in 1 .. n if u [ i ] != i
let twice ( a , b ) = a + max ( b , 1e3 , - n )
require not n == 2 or distinct ( u , sorted ( v ) ) and len ( u ) > sum ( [ 1 , 2 ] )
require route
cells r in 1 .. n , c in 1 .. n
read goal in cells
search fire
move x + d for d in sides if g [ y ] not in "#"
from any count ( u , r ) > 0
end
state keys in 0 .. 3 = 0
move hop : x + ( j , 1 ) for j in - n .. n if y . c % 2 cost twice ( j , keys ) set keys = 1 before fire [ y ]
within 5
from find ( g , "." )
to any x == goal
print [ if ( e > 1 , "big" , e ) for e in u if e ] joined "," if cost
else "no"
`

const everyAddition = `function f ( chars ( g ) )
read g [ i in 1 .. 2 , j in 1 .. 2 , 1 .. 2 ] in "ab" if i < j spaced
read u [ i ] in 1 .. 9 , v [ i ] in 1 .. 9 for i in 1 .. 3
cells 1 .. 9
require connected ( u , v ) and acyclic ( u , v )
search far ( s in cells , d in 1 .. s )
move u [ k ] <-> v [ k ] for k in 1 .. d
maximize min
from s
to 2
end
let row ( s ) = unique ( far ( s , 1 ) . region )
move 1 -> far ( x , 1 ) . cost cost - 1
minimize signed sum
from find ( row ( 1 ) , 1 )
print [ row ( a ) [ b ] for a in cells for b in 1 .. 2 if reach [ a ] ]
endless "loop"
`

// After an error the parser returns through all its calls, with stand-ins for what it could not parse.
func TestAnyWordMayBeWrongOrMissing(t *testing.T) {
	spoilEachWord(t, everyStatement)
	spoilEachWord(t, everyAddition)
}

func spoilEachWord(t *testing.T, source string) {
	if _, err := Parse("p.hop", []byte(source)); err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(source, "\n")
	for i, line := range lines {
		words := strings.Fields(line)
		for j := range words {
			for _, wrong := range []string{"", "#", "(", "]", "for", "x", "sides", "2x", `"ab"`} {
				changed := slices.Clone(lines)
				changed[i] = strings.Join(slices.Concat(words[:j], []string{wrong}, words[j+1:]), " ")
				checkParse(t, []byte(strings.Join(changed, "\n")))
			}
		}
	}
}

func TestOnlyTheFirstErrorIsReported(t *testing.T) {
	_, err := Parse("p.hop", []byte(base+"print [a + 1, nothing, 2x for k in 1..n\nmvoe x"))
	if want := "p.hop:7:8: `a` is an array"; err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestCallsCannotGrowWithoutBound(t *testing.T) {
	source := base + "let f0(v) = v + v\n"
	for i := range 60 {
		source += fmt.Sprintf("let f%d(v) = f%d(v) + f%[2]d(v)\n", i+1, i)
	}
	if _, err := Parse("p.hop", []byte(source)); err == nil || !strings.Contains(err.Error(), "too long") {
		t.Errorf("got %v", err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(base))
	f.Add([]byte(everyStatement))
	f.Add([]byte(everyAddition))
	f.Add([]byte("read n in 1..9\nreference \"a.py\""))
	for seed := range uint64(60) {
		f.Add([]byte(randpuzzle.New(seed).Source))
		f.Add([]byte(randpuzzle.Composed(seed).Source))
	}
	f.Fuzz(checkParse)
}

// checkParse requires either an error that is safe to show, or a puzzle whose Source is the same puzzle.
func checkParse(t *testing.T, src []byte) {
	p, err := Parse("p.hop", src)
	if err != nil {
		refusal, ok := errors.AsType[*fault.Error](err)
		if !ok || strings.ContainsAny(err.Error(), "\x1b\x00\r") || refusal.Col > len([]rune(refusal.Source))+1 {
			t.Fatalf("bad error %q", err)
		}
		return
	}
	if len(p.Source) > MaxSize { // decoding can make it longer
		return
	}
	again, err := Parse("p.hop", []byte(p.Source))
	if err != nil || !slices.EqualFunc(again.Exprs(), p.Exprs(), (*Expr).Equal) {
		t.Fatalf("its own source reads differently: %v", err)
	}
}
