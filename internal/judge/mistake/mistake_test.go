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
