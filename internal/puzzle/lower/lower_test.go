package lower

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// header declares the values that newEvaluator supplies, on a grid of 2 by 3.
const header = `read n in 1..9
read a[1..4] in -9..9
read g[1..2, 1..3] in ".#"
cells r in 1..2, c in 1..3
from (1, 1)
to (2, 3)
`

// newEvaluator parses header and one more line, and gives it an input.
func newEvaluator(t *testing.T, line string) *Evaluator {
	t.Helper()
	puzzle, err := syntax.Parse("p.hop", []byte(header+line+"\nmove x"))
	if err != nil {
		t.Fatal(err)
	}
	meter := limit.NewMeter(t.Context(), limit.Budget{})
	a := ArrayOf(array.Of(meter, 0, []int64{5, -2, 5, 7}), arith.Box{{Lo: 1, Hi: 4}})
	g := ArrayOf(array.Of(meter, 0, []byte(".#...#")), arith.Box{{Lo: 1, Hi: 2}, {Lo: 1, Hi: 3}})
	return New(&Scope{Puzzle: puzzle, Case: 1, Values: []Value{{Int: 3}, {List: a}, {List: g}}}, meter)
}

// printed returns the elements of a printed item with | between them, and / between rows.
func printed(t *testing.T, item string) (string, error) {
	t.Helper()
	ev := newEvaluator(t, "print "+item)
	ev.Answer = &Answer{Cost: 2, Length: 2, Route: slices.Values([]int64{0, 3, 4})}
	var out []byte
	err := limit.Try(func() {
		ev.Print(ev.Puzzle.Prints[0].Items[0], func(text []byte, newRow bool) {
			switch {
			case newRow:
				out = append(out, '/')
			case out != nil:
				out = append(out, '|')
			}
			out = append(out, text...)
		})
	})
	return string(out), err
}

func TestPrint(t *testing.T) {
	for item, want := range map[string]string{
		"n*a[2] + cost":                          "-4",
		"pow(10, 20) + n":                        "100000000000000000003",
		"2*(1, n) - (1, 1)":                      "1 5",
		"g":                                      ".|#|./.|.|#",
		"g[2, n]":                                "#",
		"route":                                  "1 1|2 1|2 2",
		"sorted(a)":                              "-2|5|5|7",
		"[v*v for v in a if v > 0]":              "25|25|49",
		`[if(v < 0, "no", v) for v in a]`:        "5|no|5|7",
		"[count(a, v) for v in 5..7]":            "2|0|1",
		"[find(a, v) for v in a]":                "1|2|1|4",
		`find(g, "#")`:                           "1 2",
		"[sum([v for v in 1..k]) for k in 0..n]": "0|1|3|6",
		"[min(a), max(a, 8), len(a), len(cells)]": "-2|8|4|6",
		"sum([9e18, 9e18])":                       "18000000000000000000",
		"[distinct(a), distinct([1, 2], [n])]":    "0|1",
		"[(2, 3) in cells, (3, 1) in cells]":      "1|0",
	} {
		if got, err := printed(t, item); got != want || err != nil {
			t.Errorf("%s: got %s, %v; want %s", item, got, err, want)
		}
	}
}

func TestFaultsHaveAPlace(t *testing.T) {
	for item, want := range map[string]string{
		"1 + a[n + 2]":                 "7:11: the index 5 is outside a[1..4]",
		"g[1, 4]":                      "7:7: the index is outside g[1..2, 1..3]",
		"n/(n - 3)":                    "7:7: division by zero",
		"(1, 1/0).r":                   "7:7: division by zero",
		"find(a, 0)":                   "7:7: `find` finds no such value",
		"max([v for v in a if v > 7])": "7:7: there is no value to take the least or greatest of",
		"pow(2, 1e18) % 7":             "7:7: the expression is too large",
		"[v for v in 1..1e9]":          "7:7: the list has more than 20,000,000 items",
	} {
		if _, err := printed(t, item); err == nil || !strings.HasPrefix(err.Error(), "p.hop:"+want) {
			t.Errorf("%s: got %v, want %s", item, err, want)
		}
	}
}

// inEachCell returns the value of e as x goes through the cells, with ? where it is undefined.
func inEachCell(ev *Evaluator, e *expr.Expr) string {
	var values []string
	for x := range Numbers(ev.Cells()).Each {
		ev.Env().V[expr.SlotX] = x
		v, outcome := expr.Exact(e, ev.Env())
		if outcome == expr.Undefined {
			values = append(values, "?")
		} else {
			values = append(values, strconv.FormatInt(v, 10))
		}
	}
	return strings.Join(values, " ")
}

func TestConditionsOnTheCurrentCell(t *testing.T) {
	for cond, want := range map[string]string{
		"10*r + c":                      "11 12 13 21 22 23",
		`g[x] == "#"`:                   "0 1 0 0 0 1",
		`g[r, c + 1] == "#"`:            "1 0 ? 0 1 ?",
		"x == (1, 4)":                   "0 0 0 0 0 0", // though it has the number of (2, 1)
		"x in [(1, 2), (2, 1), (9, 9)]": "0 1 0 1 0 0",
		"c in [r, 3]":                   "1 0 1 0 1 1",
		"sum([a[i] for i in r..c])":     "5 3 8 0 -2 3",
		"distinct([r, c, 3])":           "0 1 0 1 0 0",
	} {
		ev := newEvaluator(t, "move x if "+cond)
		move := ev.Moves(ev.Puzzle.Moves[0])[0]
		if got := inEachCell(ev, move.Conds[0]); got != want {
			t.Errorf("%s: got %s, want %s", cond, got, want)
		}
	}
}

func TestAShortLoopIsUnrolled(t *testing.T) {
	ev := newEvaluator(t, "move x + d for d in sides")
	var got []string
	for _, m := range ev.Moves(ev.Puzzle.Moves[0]) {
		line, _ := expr.Linear(m.Dest).Line(expr.X)
		got = append(got, fmt.Sprintf("%v is x%+d with %d checks", m.Offset, line.Add, len(m.Inside)))
	}
	want := []string{
		"[-1 0] is x-3 with 0 checks",
		"[0 -1] is x-1 with 1 checks",
		"[0 1] is x+1 with 1 checks",
		"[1 0] is x+3 with 0 checks",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALongLoopStaysALoop(t *testing.T) {
	ev := newEvaluator(t, "move x + (k, 0) for k in 1..10*n")
	moves := ev.Moves(ev.Puzzle.Moves[0])
	if len(moves) != 1 || len(moves[0].Loops) != 1 {
		t.Fatalf("got %+v, want one move with one loop", moves)
	}
	if loop := moves[0].Loops[0]; loop.Variable != expr.Loop || loop.Lo.Val != 1 || loop.Hi.Val != 30 {
		t.Errorf("got %+v in %d..%d, want K in 1..30", loop.Variable, loop.Lo.Val, loop.Hi.Val)
	}
}

func TestPackUndoesUnpack(t *testing.T) {
	box := arith.Box{{Lo: -1, Hi: 1}, {Lo: 5, Hi: 6}, {Lo: 0, Hi: 3}}
	for number := range box.Size() {
		parts := Unpack(expr.Literal(number), box)
		point := []int64{parts[0].Val, parts[1].Val, parts[2].Val}
		if packed := Pack(parts, box).Val; !slices.Equal(point, box.Point(number)) || packed != number {
			t.Errorf("%d unpacks to %v, which packs to %d", number, point, packed)
		}
	}
}

// The loop with a filter takes each element in turn, so it is the twin of the segment tree.
func TestEverySliceOfAnArray(t *testing.T) {
	const n = 41
	values := make([]int64, n)
	for i := range values {
		values[i] = int64(i*i*7%n - n/2)
	}
	for _, of := range []string{"min", "max", "sum"} {
		slice := of + "([a[j + 2] for j in x/50 - 5..x%50 - 5 FILTER])"
		puzzle, err := syntax.Parse("p.hop", []byte("read a[0..40] in -99..99\ncells 0..2499\nfrom 0\nto 1\nmove "+
			strings.Replace(slice, "FILTER", "", 1)+"\nmove "+strings.Replace(slice, "FILTER", "if j < 99", 1)))
		if err != nil {
			t.Fatal(err)
		}
		meter := limit.NewMeter(t.Context(), limit.Budget{})
		a := ArrayOf(array.Of(meter, 0, values), arith.Box{{Hi: n - 1}})
		ev := New(&Scope{Puzzle: puzzle, Values: []Value{{List: a}}}, meter)
		got := inEachCell(ev, ev.Lower(puzzle.Moves[0].Dest))
		if want := inEachCell(ev, ev.Lower(puzzle.Moves[1].Dest)); got != want || len(ev.slicers) != 1 {
			t.Errorf("%s, with %d trees:\ngot  %s\nwant %s", of, len(ev.slicers), got, want)
		}
	}
}
