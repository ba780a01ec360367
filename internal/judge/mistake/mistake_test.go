package mistake

import (
	"slices"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve/answer"
)

func find(t *testing.T, name string) *syntax.Puzzle {
	puzzle, err := catalog.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

// Each output was worked out from the mistake's description, and not by the model.
func TestAMistakePredictsItsOutput(t *testing.T) {
	for _, c := range []struct {
		puzzle, input string
		kind          Kind
		name          string
		right, wrong  string
	}{
		{"frog", "2 1 1 2 1", MoveDropped, "left", "1", "-1"},
		{"jump-jump", "3 2 0 0", RangeShortAtEnd, "jump", "1", "-1"},
		{"hide-and-seek-3", "1 4", MoveCosts, "teleport", "0", "2"},
		{"hide-and-seek-3", "4 7", NoCellsRightOfEnds, "", "1", "2"},
		{"game-map", "2 2 1 0 0 1", DiagonalsAdded, "", "-1", "2"},
		{"game-map", "1 3 1 0 1", NegativeIndex, "", "-1", "2"},
		{"virus", "2 1 2 1", EdgesOneWay, "", "1", "0"},
		{"bus-fare", "2 2 1 2 3 1 2 8 1 2", OnlyLastParallelEdge, "", "3", "8"},
		{"tomatoes", "4 2 1 0 0 1 0 0 0 0", OnlyFirstStart, "", "2", "4"},
		{"flood", "2 3\nS.D\nX*X", TieIsSafe, "", "KAKTUS", "2"},
		{"break-one-wall", "1 4 0110", StateLimitTooHigh, "broken", "-1", "4"},
		{"make-one", "10", DepthFirst, "", "3", "4"},

		{"least-effort", "1 3 1 3 6", SumForBottleneck, "", "3", "5"},
		{"heaviest-load", "3 3 1 2 5 2 3 9 1 3 7 1 3", BottleneckReversed, "", "7", "7"},
		{"heaviest-load", "3 3 1 2 5 2 3 6 1 3 7 1 3", BottleneckReversed, "", "7", "6"},
		{"heaviest-load", "2 2 1 2 9 2 1 4 1 2", OnlyLastParallelEdge, "", "9", "4"},
		{"best-score", "3 2 1 5 1", LeastForGreatest, "", "7", "2"},
		{"best-score", "3 2 1 2 5", GreedyByPrice, "", "8", "6"},
		{"time-machine", "3 2 1 2 4 3 3 -1", CycleOutOfReachCounted, "", "4\n-1", "-1"},
		{"time-machine", "2 2 1 2 4 2 2 -1", LoopsDropped, "", "-1", "4"},
		{"time-machine", "3 2 2 3 1 1 2 1", TooFewRounds, "", "1\n2", "-1"},
		{"time-machine", "3 2 1 2 1 2 3 1", TooFewRounds, "", "1\n2", "1\n2"},
		{"wormholes", "1 3 1 1 1 1 0 2 2 1", OnlyFirstStart, "", "YES", "NO"},
		{"closest-to-all", "2 1 1 2", LastOfTies, "", "1", "2"},
		{"capped-effort", "2 1 1 1", TieExcluded, "(k - x)*(1 + abs(a[x] - a[k])) <= most", "YES", "NO"},

		// In a named search.
		{"best-landing", "2 5 1 3 4 1 2 5", WithinTooStrict, "", "7", "4"},
		{"all-pairs", "2 1 1 2 7", EdgesBothWays, "", "0 7\n0 0", "0 7 7 0"},
		{"campus", "2 2 IX XP", DiagonalsAdded, "", "TT", "1"},
		{"colour-regions", "2 RB BR", DiagonalsAdded, "", "4 4", "2 2"}, // in both searches at once
	} {
		puzzle := find(t, c.puzzle)
		all := Of(puzzle)
		i := slices.IndexFunc(all, func(m Mistake) bool { return m.Kind == c.kind && strings.Join(m.Names, "") == c.name })
		if i < 0 {
			t.Errorf("%+v: no such mistake", c)
			continue
		}
		truth := Solve(t.Context(), puzzle, c.input)
		p := all[i].Predict(t.Context(), truth)
		isRight := strings.TrimSpace(answer.Output(truth.cases)) == c.right
		if !isRight || p.MayDiffer != (c.right != c.wrong) || !p.Allows(t.Context(), c.wrong) || p.Allows(t.Context(), "77") {
			t.Errorf("%+v: got %+v", c, p)
		}
	}
}

func TestFurthestIsTheLastCellThatTheAnswerNeeds(t *testing.T) {
	for _, c := range []struct {
		puzzle, input string
		floor, want   int64
	}{
		{"hide-and-seek-3", "4 7", 0, 8},
		{"hide-and-seek-3", "4 7", 9, 9},
		{"hide-and-seek-3", "4 8", 0, 0},
		{"bug-goes-home", "1 1998 1999 2000 2000", 0, 5997},
	} {
		if got, _ := Solve(t.Context(), find(t, c.puzzle), c.input).Furthest(t.Context(), c.floor); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}

func TestOnlyALineWithNoGivenEndMayEndTooSoon(t *testing.T) {
	for name, want := range map[string]bool{
		"hide-and-seek": true, "stone-bridge": true, "frog": false, "equal-values": false, "maze": false, "a-to-b": false,
	} {
		if MayEndTooSoon(find(t, name)) != want {
			t.Errorf("%s: want %v", name, want)
		}
	}
}

func TestAMistakeInOneOfSeveralSearchesNamesIt(t *testing.T) {
	var searches []string
	for _, m := range Of(find(t, "colour-regions")) {
		if m.Kind == DiagonalsAdded {
			searches = append(searches, m.Search)
		}
	}
	if want := []string{"", "", "night"}; !slices.Equal(searches, want) { // both, the main one, and the named one
		t.Errorf("got %q, want %q", searches, want)
	}
}

// A mistake that the solver refused would silently never be caught or named. A few leave a
// puzzle with no answer, as when it prints the greatest of a list that is then empty.
func TestTheMistakesOfTheCatalogueCanBeSolved(t *testing.T) {
	derived, solved := map[Kind]int{}, map[Kind]int{}
	for _, name := range catalog.Names() {
		puzzle := find(t, name)
		if !puzzle.HasRules() {
			if Of(puzzle) != nil || MayEndTooSoon(puzzle) {
				t.Errorf("%s has no rules, and has mistakes", name)
			}
			continue
		}
		truth := Solve(t.Context(), puzzle, puzzle.About.Examples[0].Input)
		for _, m := range Of(puzzle) {
			if m.edits == nil || truth.Work() > 100_000 {
				continue
			}
			derived[m.Kind]++
			if m.Predict(t.Context(), truth).versions != nil {
				solved[m.Kind]++
			}
		}
	}
	for kind, count := range derived {
		if 10*solved[kind] < 9*count {
			t.Errorf("kind %d: %d of %d", kind, solved[kind], count)
		}
	}
}

// The list of starts is undefined here, since h has no row 0.
func TestAnUndefinedStartOnAGridIsNoPanic(t *testing.T) {
	puzzle, err := syntax.Parse("p.hop", []byte("read h[1..2, 1..2] in 0..1\ncells r in 0..2, c in 1..2\n"+
		"move x + (0, 1)\nfrom any h[r, c]\nprint reached"))
	if err != nil {
		t.Fatal(err)
	}
	truth := Solve(t.Context(), puzzle, "1 0 1 0")
	first := Of(puzzle)[0]
	p := first.Predict(t.Context(), truth)
	if !truth.IsKnown() || first.Kind != OnlyFirstStart || p.Output != "0\n" {
		t.Errorf("got %+v for %+v", p, truth)
	}
}
