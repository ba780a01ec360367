package lesson

import (
	"html"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/present/picture"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/testkit/naive"
	"github.com/hopline/hopline/internal/testkit/randpuzzle"
)

const (
	graphInput = "read n in 2..9, m in 1..9\nread a[i] in 1..n, b[i] in 1..n, w[i] in -9..9 for i in 1..m\ncells 1..n\n"
	oneWay     = "move a[k] -> b[k] for k in 1..m cost w[k]\n"

	signed    = graphInput + oneWay + "minimize signed sum\nfrom 1\nto n\nendless \"none\""
	widest    = graphInput + oneWay + "maximize min\nfrom 1\nto n"
	gentlest  = graphInput + oneWay + "minimize max\nfrom 1\nto n"
	eachStart = graphInput + "search far(s in cells)\n" + oneWay + "from s\nend\nprint [max(far(s)) for s in cells]"
	bestScore = "read a[1..4] in -9..9\ncells 1..4\nmove x + k for k in 1..2 cost a[y]\nmaximize sum\nfrom 1\nto 4"
	eachLevel = "read h[1..3] in 0..9\ncells 1..3\nsearch dry(level in 0..9)\nmove x + d for d in sides if h[y] > level\n" +
		"from any h[x] > level\nend\nprint max([dry(level).regions for level in 0..9])"
)

func TestEachKindOfQuestionHasItsMethod(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		source, input string
		says          []string
	}{
		{signed, "3 3  1 2 3  1 3 1  2 3 -4", []string{
			"Bellman-Ford", // though this input has no cycle
			"Round 2, step 2: take node 2 (cost 3)", "cost 3 - 4 = -1 improved from 1", "3 -1 goal", "The least cost is -1.",
		}},
		{signed, "3 3  1 2 4  2 3 -3  3 2 1", []string{"2 -> 3 -> 2, which adds -2 each time", "Output: none"}},
		{widest, "3 3  1 2 9  2 3 5  1 3 4", []string{"min(INF, 9) = 9", "3(4, stale)", "The greatest bottleneck is 5."}},
		{gentlest, "3 3  1 2 2  2 3 5  1 3 6", []string{"max(2, 5) = 5 improved from 6", "The least bottleneck is 5."}},
		{bestScore, "0 -5 -1 3", []string{"topological order", "sum -1 + 3 = 2 improved from -2", "sum 0 -5 -1 2"}},
		{eachStart, "3 2  2 1 4  1 3 5", []string{
			"run from each of 3 starts; this is the one with s = 2", // which reaches the most
			"s 1 2 3 1 0 - 5 2 4 0 9 3 - - 0",
		}},
		{eachLevel, "5 1 5", []string{"this is the one with level = 1", "level regions 0 1 1..4 2 5..9 0"}},
	} {
		ls, err := lesson(t, c.source, c.input, "", i18n.English)
		if err != nil {
			t.Fatal(err)
		}
		shown, _, _ := checkViews(t, ls, 100)
		for _, says := range c.says {
			if !strings.Contains(sentences(shown), says) {
				t.Errorf("no %q in\n%s", says, shown)
			}
		}
	}
}

func TestASearchThatAnotherBuildsOnComesFirst(t *testing.T) {
	ls, err := lesson(t, "party", "2 2 1  1 2 3  2 1 4", "", i18n.English)
	if err != nil {
		t.Fatal(err)
	}
	own, _ := ls.frames(ls.trace.Steps)
	frames := ls.withOtherSearches(own)
	if !strings.Contains(frames[0].Sentence, "the least time from the house to the party") || frames[1].Name != "Start" {
		t.Errorf("the lesson opens with %+v", frames[:2])
	}
}

// Whatever a puzzle puts together, every view is sound, and the picture has the true cost on each cell.
func TestComposedPuzzlesHaveTrueLessons(t *testing.T) {
	t.Parallel()
	cardCost := regexp.MustCompile(`(?s)data-card="(\d+)">.*?class="cost"[^>]*>([^<]*)<`)
	methods := map[string]int{}
	for seed := range uint64(600) {
		c := randpuzzle.Composed(seed)
		ls, err := lesson(t, c.Source, c.Input, "", []i18n.Lang{i18n.English, i18n.Korean}[seed%2])
		if err != nil {
			continue
		}
		if methods[ls.method.Name]++; methods[ls.method.Name] <= 12 {
			checkViews(t, ls, 60)
			picture.Example(ls.whole, ls.lang)
		}
		want := naive.Solve(ls.whole.Scope.Puzzle, c.Input)
		hasPlainCosts := ls.run == nil && ls.Problem.States == nil && !picture.CountsRegions(ls.Case) && !ls.IsEndless()
		if !hasPlainCosts || want.Hazards != (naive.Hazards{}) || want.Costs == nil {
			continue
		}
		for _, found := range cardCost.FindAllStringSubmatch(ls.view.Answer(picture.Wide).Element(""), -1) {
			cell, _ := strconv.ParseInt(found[1], 10, 64)
			shown := html.UnescapeString(found[2])
			truth := want.Costs[cell-ls.Problem.Cells.Lo]
			isRight := shown == "" || shown == "-"
			if truth != nil {
				isRight = !truth.IsInt64() || shown == ls.cost(problem.Cost(truth.Int64()))
			}
			if !isRight {
				t.Fatalf("cell %d shows %q, and costs %v\n%s", cell, shown, truth, c)
			}
		}
	}
	for _, name := range []string{"bellman", "order", "bottleneck", "flood"} {
		if methods[name] == 0 {
			t.Errorf("no lesson used %s: %v", name, methods)
		}
	}
}
