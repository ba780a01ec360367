package lower

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// onLargeGrid returns an evaluator for one more line of a puzzle whose rows are long enough for batches.
func onLargeGrid(t *testing.T, line string, width int64, isPlain bool) *Evaluator {
	t.Helper()
	const header = "read g[1..%d, 1..%d] in -3..3\nread a[1..7] in -3..3\ncells r in 1..%[1]d, c in 1..%[2]d\n" +
		"from (1, 1)\nto (1, 2)\n%s\nmove x"
	height := 2 + worthCompiling/width
	puzzle, err := syntax.Parse("p.hop", fmt.Appendf(nil, header, height, width, line))
	if err != nil {
		t.Fatal(line, err)
	}
	meter := limit.NewMeter(t.Context(), limit.Budget{})
	rng := rand.New(rand.NewPCG(1, 1))
	values := make([]int64, height*width)
	for i := range values {
		values[i] = rng.Int64N(7) - 3
	}
	g := ArrayOf(array.Of(meter, 0, values), arith.Box{{Lo: 1, Hi: height}, {Lo: 1, Hi: width}})
	a := ArrayOf(array.Of(meter, 0, values[:7]), arith.Box{{Lo: 1, Hi: 7}})
	ev := New(&Scope{Puzzle: puzzle, Values: []Value{{List: g}, {List: a}}}, meter)
	ev.isPlain = isPlain
	return ev
}

// randomInteger returns an expression of the point p, which now and then has no value or passes 64 bits.
func randomInteger(rng *rand.Rand, p string, depth int) string {
	choose := func(all ...string) string { return all[rng.IntN(len(all))] }
	if depth == 0 {
		return choose("g[P]", "g[P]", "P.r", "P.c", "(9 - P.c)", "0", "1", "2", "-3", "a[g[P] + 4]", "(g[P] > 0)")
	}
	form := choose("(A + B)", "(A - B)", "(A*B)", "(A == B)", "(A != B)", "(A < B)", "(A <= B)", "(A > B)", "(A >= B)",
		"(A and B)", "(A or B)", "(not A)", "min(A, B)", "max(A, B)", "abs(A)", "if(A, B, 5)", "(A % 3)", "(A/2)",
		"if(g[P], A/g[P], B)", "(A in 1..7 and a[A])", "(A in a)", "(A/(P.c - 300 + P.r))", "(A*4e18)",
		"sum(L)", "sum(L)", "len(L)", "min(L)", "max(L)", "max(0, L)", "min(1, L)", "count(L, A)")
	q := fmt.Sprint("q", depth)
	inner := strings.ReplaceAll(randomInteger(rng, q, depth-1), "P", q)
	list := fmt.Sprintf("[%s for %s in %s%s]", inner, q,
		choose("N", "N", "unique(N)", "[P]"), choose("", "", " if g["+q+"]", " if g["+q+"] > -3"))
	near := fmt.Sprintf("[P + d%d for d%[1]d in %s if P + d%[1]d in cells]", depth, choose("sides", "around"))
	list = strings.Replace(choose("L", "L", "unique(L)", "sorted(L)", "unique(sorted(L))"), "L", list, 1)
	list = strings.ReplaceAll(list, "N", near)
	form = strings.NewReplacer("A", randomInteger(rng, p, depth-1), "B", randomInteger(rng, p, depth-1), "L", list).Replace(form)
	return strings.ReplaceAll(form, "P", p)
}

// textOf prints the first item as a Printer would, or returns its fault.
func textOf(ev *Evaluator) string {
	var out []byte
	item := ev.Puzzle.Prints[0].Items[0]
	err := limit.Try(func() {
		if list := ev.Integers(item); list != nil {
			out = list.AppendTo(ev.Meter, nil, "", " ")
			return
		}
		ev.Print(item, func(text []byte, newRow bool) {
			if newRow {
				out = append(out, '\n')
			} else if out != nil {
				out = append(out, ' ')
			}
			out = append(out, text...)
		})
	})
	if err != nil {
		return err.Error()
	}
	return string(out)
}

func hasRunAProgram(ev *Evaluator) bool {
	for _, b := range keptIn(ev.Env()).batches {
		if b.program != nil && !b.program.hasFailed {
			return true
		}
	}
	return false
}

func TestBatchesAgreeWithThePlainWalk(t *testing.T) {
	const rounds = 200
	rng := rand.New(rand.NewPCG(2, 3))
	batched := 0
	for round := range rounds {
		integer := func() string { return strings.ReplaceAll(randomInteger(rng, "p", 1+rng.IntN(2)), "P", "p") }
		list := "[" + integer() + " for p in cells]"
		if rng.IntN(3) == 0 {
			list = "[" + integer() + " for p in cells if " + integer() + "]"
		}
		line := fmt.Sprintf([]string{"print %s", "print %s", "print sum(%s)", "print max(%s)", "print min(%s)"}[round%5], list)
		width := []int64{5, 32, 65, 300}[round%4]
		ev := onLargeGrid(t, line, width, false)
		if got, want := textOf(ev), textOf(onLargeGrid(t, line, width, true)); got != want {
			t.Fatalf("%s, in rows of %d:\ngot  %.300s\nwant %.300s", line, width, got, want)
		}
		if hasRunAProgram(ev) {
			batched++
		}
	}
	if batched < rounds/2 {
		t.Errorf("only %d of %d lists went in batches", batched, rounds)
	}
}

func TestATabulatedConditionAgreesWithItsRoutine(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 5))
	tabulated := 0
	for range 100 {
		line := "move x if sum([" + strings.ReplaceAll(randomInteger(rng, "p", 1), "P", "p") + " for p in [x, (1, c)]])"
		ev, plain := onLargeGrid(t, line, 40, false), onLargeGrid(t, line, 40, true)
		cond := ev.Moves(ev.Puzzle.Moves[0])[0].Conds[0]
		if inEachCell(ev, cond) != inEachCell(plain, plain.Moves(plain.Puzzle.Moves[0])[0].Conds[0]) {
			t.Fatal(line)
		}
		if cond.Op == expr.Index {
			tabulated++
		}
	}
	if tabulated < 50 || tabulated == 100 {
		t.Errorf("%d of 100 were tabulated; want most, but none that may have no value", tabulated)
	}
}

func TestPartsOnAllCoresAgreeWithThePlainWalk(t *testing.T) {
	const near = "sum([g[p + d] for d in sides if p + d in cells])"
	for _, list := range []string{
		"[" + near + " for p in cells]",
		"[p.c*p.c*p.c*p.r - 70000 for p in cells if " + near + " > 2]",
		"[p.c for p in cells if " + near + " > 99]",
		"[" + near + "/(p.r*p.c - 21998) for p in cells]",
		"[" + near + " + 4e14*p.r for p in cells]",
	} {
		for _, form := range []string{"print %s", "print sum(%s)", "print min(%s)"} {
			line := fmt.Sprintf(form, list)
			if got, want := textOf(onLargeGrid(t, line, 11000, false)), textOf(onLargeGrid(t, line, 11000, true)); got != want {
				t.Errorf("%s:\ngot  %.300s\nwant %.300s", line, got, want)
			}
		}
	}
	ev := onLargeGrid(t, "print ["+near+" for p in cells]", 11000, false)
	if !ev.rowWalker(ev.Puzzle.Prints[0].Items[0]).row.paysForCores(ev.Env()) {
		t.Error("the lists are too short to be split")
	}
}
