package generate

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
)

func generatorOf(t *testing.T, source string) *Generator {
	t.Helper()
	puzzle, err := syntax.Parse("p.hop", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return New(t.Context(), puzzle, 1)
}

// values returns those of one slot of an input's first case.
func (in *Input) values(slot int) []int64 { return in.cases[0].draft().at(slot)[0].values }

const (
	ofNodes = "read n in 2..2000\ncells 1..n\n"
	aTree   = ofNodes + "read a[i] in 1..n, b[i] in 1..n for i in 1..n-1\nrequire connected(a, b)\n"
	aGraph  = ofNodes + "read m in 1..3000\nread a[i] in 1..n, b[i] in 1..n for i in 1..m"
	aLine   = "read n in 1..2000\n"
	aSquare = "read n in 3..40\n"
)

// None of these has rules, so each also shows that no solver is needed.
var constructed = map[string]string{
	"rising":      aLine + "read a[i in 1..n] in 0..1e9 if i == 1 or a[i-1] < a[i]",
	"crowded":     aLine + "read a[i in 1..n] in 1..2100 if i == 1 or a[i-1] < a[i]",
	"falling":     aLine + "read a[i in 1..n] in 0..999 if i == 1 or a[i-1] >= a[i]",
	"unequal":     aLine + "read a[i in 1..n] in \"abc\" if i == 1 or a[i-1] != a[i]",
	"sorted rows": aLine + "read a[i] in 1..99, b[i] in 1..1e6 for i in 1..n if i == 1 or a[i-1] <= a[i]",
	"intervals":   aLine + "read a[i] in 1..1e6, b[i] in 1..1e6 for i in 1..n if a[i] < b[i] and (i == 1 or b[i-1] < a[i])",
	"sorted both ways": aSquare +
		"read a[i in 1..n, j in 1..n] in 0..999 if (j == 1 or a[i, j-1] <= a[i, j]) and (i == 1 or a[i-1, j] <= a[i, j])",
	"symmetric": aSquare + "read a[i in 1..n, j in 1..n] in 0..999 if i <= j or a[i, j] == a[j, i]",
	"border": aSquare + "read a[i in 1..n, j in 1..n] in \".#AB\" if i in 2..n-1 and j in 2..n-1 or a[i, j] == \"#\"\n" +
		"require count(a, \"A\") == 1 and count(a, \"B\") in 2..3",
	"clear corner": aSquare + "read a[1..n, 1..n] in 0..1\nrequire not max([a[i, j] for i in 1..n/2 for j in 1..n/2])",
	"one region": aSquare + "read a[1..n, 1..n] in 0..1\ncells r in 1..n, c in 1..n\n" +
		"search land\nmove x + d for d in sides if a[y]\nfrom any a[x]\nend\nrequire land.regions == 1",
	"tree":        aTree,
	"rooted tree": aTree + "require distinct(b)",
	"forest":      aGraph + "\nrequire acyclic(a, b) and distinct(b)",
	"acyclic":     aGraph + "\nrequire acyclic(a, b)",
	"simple and connected": aGraph + " if a[i] != b[i]\n" +
		"require connected(a, b) and distinct([(min(a[i], b[i]), max(a[i], b[i])) for i in 1..m])",
}

func TestPromisesAreMetAtFullSize(t *testing.T) {
	for name, source := range constructed {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := generatorOf(t, source)
			isFull := func(in *Input) bool { return in.values(0)[0] == in.cases[0].fields[0].bounds.Hi }
			slot := slices.IndexFunc(g.puzzle.Steps, func(s syntax.Step) bool { return s.Name == "a" })
			kinds := map[string]bool{}
			for _, in := range first(8, g.Large) {
				if _, err := g.Parse(in.Text); err != nil {
					t.Fatalf("%.80q: %v", in.Text, err)
				}
				if isFull(in) && in.cases[0].values >= 1000 {
					kinds[fmt.Sprint(in.values(slot))] = true
				}
			}
			small := first(20, g.Small)
			if len(kinds) < 5 || len(small) < 20 || g.Starved() != nil {
				t.Errorf("%d different inputs of the full size, %d small ones, and %v", len(kinds), len(small), g.Starved())
			}
		})
	}
}

// shrunk returns where shrinking comes to rest.
func shrunk(g *Generator, in *Input, fails func(*Input) bool) *Input {
	shrinker := &Shrinker{Generator: g}
	for goesOn := true; goesOn; {
		goesOn = false
		for smaller := range shrinker.Smaller(in) {
			if goesOn = fails(smaller); goesOn {
				in = smaller
				break
			}
		}
	}
	return in
}

func TestShrinkingKeepsThePromises(t *testing.T) {
	const enough = 9 // values
	for name, source := range constructed {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			g := generatorOf(t, source)
			fails := func(in *Input) bool { return in.cases[0].values >= enough }
			in := shrunk(g, first(2, g.Large)[1], fails)
			if _, err := g.Parse(in.Text); err != nil || in.cases[0].values > 2*enough {
				t.Errorf("shrunk to %.80q: %v", in.Text, err)
			}
		})
	}
}

// depthOf returns how far the furthest node of a tree is from the first.
func depthOf(in *Input) (depth int) {
	sides := map[int64][]int64{}
	heads := in.values(2)
	for row, u := range in.values(1) {
		sides[u] = append(sides[u], heads[row])
		sides[heads[row]] = append(sides[heads[row]], u)
	}
	var visit func(v, parent int64, level int)
	visit = func(v, parent int64, level int) {
		depth = max(depth, level)
		for _, next := range sides[v] {
			if next != parent {
				visit(next, v, level+1)
			}
		}
	}
	visit(1, 0, 0)
	return depth
}

func TestTreesHaveManyDepthsAndKeepThemWhenCut(t *testing.T) {
	g := generatorOf(t, aTree)
	large := slices.Collect(g.Large)
	var depths []int
	for _, in := range large {
		depths = append(depths, depthOf(in))
	}
	isBushy := func(depth int) bool { return 5 < depth && depth < 50 }
	if !slices.Contains(depths, 1) || !slices.Contains(depths, 1999) || !slices.ContainsFunc(depths, isBushy) {
		t.Fatalf("got %v", depths)
	}
	path := large[slices.Index(depths, 1999)]
	for _, half := range g.Halvings(path) {
		if int64(depthOf(half)) != half.values(0)[0]-1 {
			t.Errorf("half of a path is %.80q", half.Text)
		}
	}
	if in := shrunk(g, path, func(in *Input) bool { return depthOf(in) >= 6 }); in.values(0)[0] != 7 {
		t.Errorf("shrunk to %q", in.Text)
	}
}

// bellmanFord relaxes the edges of time-machine in their order, n times. It returns the last round
// that changed a cost, and the least cost that it ever held.
func bellmanFord(in *Input, fromEverywhere bool) (rounds int, least int64) {
	n := int(in.values(0)[0])
	tails, heads, weights := in.values(2), in.values(3), in.values(4)
	costs, isReached := make([]int64, n+1), slices.Repeat([]bool{fromEverywhere}, n+1)
	isReached[1] = true
	for round := 1; round <= n && rounds == round-1; round++ {
		for i, u := range tails {
			if v := heads[i]; isReached[u] && (!isReached[v] || costs[u]+weights[i] < costs[v]) {
				costs[v], isReached[v] = costs[u]+weights[i], true
				rounds = round
				least = min(least, costs[v])
			}
		}
	}
	return rounds, least
}

func TestSignedGraphsHaveEachKindOfTrap(t *testing.T) {
	const n = 500
	g := generator(t, "time-machine", 1)
	found := map[string]bool{}
	for _, in := range first(len(signedShapes)+3, g.Large) {
		cases, err := solve.New(t.Context(), g.puzzle, solve.Options{}).Text(in.Text)
		if err != nil {
			t.Fatal(err)
		}
		isEndless := strings.TrimSpace(answer.Output(cases)) == "-1"
		rounds, least := bellmanFord(in, false)
		anywhere, _ := bellmanFord(in, true)
		for trap, holds := range map[string]bool{
			"every round":          !isEndless && rounds == n-1,
			"a cycle in reach":     isEndless,
			"a cycle out of reach": !isEndless && anywhere == n,
			"an overflow":          least < -1<<32,
		} {
			found[trap] = found[trap] || holds
		}
	}
	for trap, isFound := range found {
		if !isFound {
			t.Errorf("no input has %s", trap)
		}
	}
}

func TestAnInputThatCouldGetNoAnswerIsMadeSmaller(t *testing.T) {
	// With a of 1 this is cubic, and with a of 2 linear.
	g := generatorOf(t, "read n in 1..5000\nread a[1..n] in 1..2\ncells 1..n\n"+
		"move k for k in x+1..if(a[x] == 1, n, x + 1) if sum([a[j] * j for j in x..k]) > 0\nfrom 1\nprint sum(costs)")
	used := &ration{Generator: g}
	cubic, _ := used.make(g.largest(allLeast, false, false))
	linear, _ := used.make(g.largest(allGreatest, false, false))
	if cubic[0].values < 100 || cubic[0].values > 1000 || linear[0].values != 5001 {
		t.Errorf("got %d and %d values", cubic[0].values, linear[0].values)
	}
}
