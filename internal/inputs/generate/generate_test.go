package generate

import (
	"flag"
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/testkit/randpuzzle"
)

func generator(t *testing.T, nameOrReads string, seed uint64) *Generator {
	puzzle, err := catalog.Find(nameOrReads)
	if err != nil {
		puzzle, err = syntax.Parse("p.hop", []byte(nameOrReads+"\ncells 0..1\nmove x+1\nfrom 0\nto 1"))
	}
	if err != nil {
		t.Fatal(err)
	}
	return New(t.Context(), puzzle, seed)
}

func first(n int, inputs iter.Seq[*Input]) (taken []*Input) {
	for in := range inputs {
		taken = append(taken, in)
		if len(taken) == n {
			break
		}
	}
	return taken
}

func texts(inputs []*Input) (all []string) {
	for _, in := range inputs {
		all = append(all, in.Text)
	}
	return all
}

var fullSize = flag.Bool("full-size", false, "check every puzzle's largest inputs too")

func largeCount() int {
	if *fullSize {
		return 30
	}
	return 2
}

func TestEveryInputIsLegalCleanAndRepeatable(t *testing.T) {
	for _, name := range append(catalog.Names(),
		"read s in 0..1e9, t in 0..1e9\nrequire s + t == 1000000 and s < t",
		"read n in 2..1000\nread a[1..n] in -50..50\nrequire a[1] == 0 and a[n] == 7\nrequire n%2 == 1",
		"cases 1..50\nread p in 1..1e6\nrequire prime(p)",
		"read n in 0..1e9, m in 0..1e9\nlet size = n*m\nread a[0..size-1] in 0..1",
		"read v in -9223372036854775808..9223372036854775807, w in v..9223372036854775807",
	) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			sample := func(g *Generator) (all []*Input) {
				all = slices.Concat(first(3, g.Medium), first(3, g.Smallest), first(6, g.Small))
				if *fullSize || strings.Contains(name, "\n") || name == "maze" || name == "signal-delay" {
					large := first(largeCount(), g.Large)
					all = slices.Concat(first(10, g.Bounds), first(4, g.Random), large, all)
					if len(large) == 0 {
						t.Error("no large input")
					}
				}
				all = append(g.Halvings(all[len(all)-1]), all...)
				return append(all, first(10, (&Shrinker{Generator: g}).Smaller(all[len(all)-1]))...)
			}
			g := generator(t, name, 7)
			inputs := texts(sample(g))
			for _, text := range inputs {
				s := solve.New(t.Context(), g.puzzle, solve.Options{Strict: true})
				_, err := g.Parse(text) // which holds it to every promise
				if err != nil || strings.Contains(text, " \n") || strings.Contains(text, "  ") ||
					!strings.HasSuffix(text, "\n") {
					t.Fatalf("%.100q: %v", text, err)
				}
				// A report's explain command gives a short input on one line.
				if flat := strings.Join(strings.Fields(text), " "); len(flat) < 100 {
					_, err = s.Read(strings.NewReader(flat), input.Options{NoHeadings: true})
				}
				if err != nil {
					t.Fatalf("%q on one line: %v", text, err)
				}
			}
			if !*fullSize && !slices.Equal(inputs, texts(sample(generator(t, name, 7)))) {
				t.Error("the same seed gave other inputs")
			}
			if slices.Equal(texts(first(5, g.Small)), texts(first(5, generator(t, name, 8).Small))) {
				t.Error("another seed gave the same inputs")
			}
		})
	}
}

// "Smallest" rests on this: nothing is missed, repeated or out of order.
func TestTinyListsEveryInputInOrder(t *testing.T) {
	g := generator(t, "read n in 0..2\nread a[1..n] in -2..1\nread t in n-1..1\nrequire t != 0", 1)
	var want []string
	for n, arrays := range [][]string{{""}, {"-2", "-1", "0", "1"}, nil} {
		for i := range 16 * (n / 2) {
			arrays = append(arrays, fmt.Sprint(i/4-2, " ", i%4-2))
		}
		for _, a := range arrays {
			for v := n - 1; v <= 1; v++ {
				if v != 0 {
					want = append(want, fmt.Sprintf("%d\n%s\n%d\n", n, a, v))
				}
			}
		}
	}
	inputs := slices.Collect(g.Tiny)
	if !slices.IsSortedFunc(inputs, func(a, b *Input) int { return a.Size.Compare(b.Size) }) {
		t.Error("not in order of size")
	}
	if got := slices.Sorted(slices.Values(texts(inputs))); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}

func TestLargeHasTheInputsThatBreakSlowPrograms(t *testing.T) {
	g := generator(t, "frog", 1)
	isQuadratic := func(text string) bool { return strings.HasPrefix(text, "10000\n"+strings.Repeat("2 ", 9999)) }
	if !slices.ContainsFunc(texts(slices.Collect(g.Large)), isQuadratic) {
		t.Error("no input has every stride 2")
	}
	if large := texts(slices.Collect(generator(t, "13549", 1).Large)); !slices.Contains(large, "100000 0\n") ||
		!slices.Contains(large, "0 100000\n") {
		t.Errorf("got %q", large)
	}
}

func TestShrinkingReachesACore(t *testing.T) {
	g := generator(t, "frog", 1)
	fails := func(in *Input) bool {
		values := in.cases[0].scope.Values
		return values[1].List.Columns[0].Values.Hi >= 77 && values[2].Int != values[3].Int
	}
	large := slices.Collect(g.Large)
	in := shrunk(g, large[slices.IndexFunc(large, fails)], fails)
	if in.Size != (Size{lo: 1 + 76 + 1}) {
		t.Errorf("shrunk to %q", in.Text)
	}
}

func TestHalvingsKeepTheShape(t *testing.T) {
	g := generator(t, "frog", 1)
	in, err := g.Parse("32\n" + strings.Repeat("2 ", 32) + "\n1 32")
	if err != nil {
		t.Fatal(err)
	}
	got := texts(g.Halvings(in))
	if len(got) != 5 || got[3] != "8\n2 2 2 2 2 2 2 2\n1 8\n" || got[0] != "1\n2\n1 1\n" {
		t.Errorf("got %q", got)
	}
}

func TestAPromiseThatSpoilsMostRecipesIsReported(t *testing.T) {
	const reads = "read n in 1..40\nread a[1..n] in 0..999\n"
	for promise, starves := range map[string]bool{
		"require a[1] == 7": false, "require sum([a[i] != a[n + 1 - i] for i in 1..n]) == 0": true,
	} {
		g := generator(t, reads+promise, 1)
		first(3, g.Random)
		first(3, g.Bounds)
		if got := g.Starved(); (got != nil) != starves || starves && got.Source != promise {
			t.Errorf("%s: got %v", promise, got)
		}
	}
}

func TestAPromiseThatLeavesNoLargeInputIsReportedQuickly(t *testing.T) {
	for _, promised := range []string{
		"read a[i in 1..n] in 1..5 if i == 1 or a[i-1] < a[i]",
		"read a[1..n] in 0..999\nrequire sum([a[i] == a[n + 1 - i] for i in 1..n]) == n/2",
	} {
		g := generator(t, "read n in 1..5000\n"+promised, 1)
		first(5, g.Large)
		if g.Starved() == nil || g.Work() > 10_000_000 {
			t.Errorf("%s: got %v after %d work", promised, g.Starved(), g.Work())
		}
	}
}

// Random puzzles have reads that no one would write, such as empty ones.
func TestRandomPuzzlesGetLegalInputs(t *testing.T) {
	made := 0
	for seed := range uint64(40) {
		for _, c := range []randpuzzle.Case{randpuzzle.Composed(seed), randpuzzle.Edges(seed)} {
			puzzle, err := syntax.Parse("p.hop", []byte(c.Source))
			if err != nil {
				continue
			}
			g := New(t.Context(), puzzle, seed)
			for _, in := range slices.Concat(first(4, g.Small), first(2, g.Medium)) {
				made++
				if _, err := g.Parse(in.Text); err != nil {
					t.Fatalf("%s\n%.100q: %v", c.Source, in.Text, err)
				}
			}
		}
	}
	if made < 200 {
		t.Errorf("only %d inputs", made)
	}
}

func TestAChangedCellKeepsThePromises(t *testing.T) {
	g := generator(t, "fire", 1)
	text, seen := "1 2\nJ.\n", map[string]bool{}
	for range 3 {
		text, _ = g.ChangeCell(text, []int64{1, 2})
		seen[text] = true
	}
	if !seen["1 2\nJ#\n"] || !seen["1 2\nJF\n"] || !seen["1 2\nJ.\n"] {
		t.Errorf("got %v", seen)
	}
	if _, err := g.ChangeCell(text, []int64{1, 1}); err == nil {
		t.Error("the only start was changed")
	}
}
