package picture

import (
	"context"
	"encoding/xml"
	"fmt"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
)

// solved returns the first case of an input of a puzzle, given by name or source, with its route.
func solved(t *testing.T, name, in string) answer.Solution {
	t.Helper()
	puzzle, err := syntax.Parse("p.hop", []byte(name))
	if !strings.Contains(name, "\n") {
		puzzle, err = catalog.Find(name)
	}
	if err != nil {
		t.Fatal(err)
	}
	solver := solve.New(t.Context(), puzzle, solve.Options{Route: true})
	cases, err := solver.Read(strings.NewReader(in), input.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if !puzzle.HasRules() {
		return answer.Solution{Case: answer.Case{Scope: cases[0]}}
	}
	solution, err := solver.Solve(cases[0])
	if err != nil {
		t.Fatal(err)
	}
	return solution
}

// An element is a part of a drawing, parsed.
type element struct {
	Class    string    `xml:"class,attr"`
	Card     string    `xml:"data-card,attr"`
	Text     string    `xml:",chardata"`
	Children []element `xml:",any"`
}

func parse(t *testing.T, svg string) (root element) {
	t.Helper()
	if err := xml.Unmarshal([]byte(svg), &root); err != nil {
		t.Fatalf("%v in\n%s", err, svg)
	}
	return root
}

// all returns the elements inside e that have a class.
func (e element) all(class string) (found []element) {
	for _, child := range e.Children {
		if strings.Contains(" "+child.Class+" ", " "+class+" ") {
			found = append(found, child)
		}
		found = append(found, child.all(class)...)
	}
	return found
}

// texts joins the texts of a class, in the order drawn.
func (e element) texts(class string) string {
	var texts []string
	for _, found := range e.all(class) {
		texts = append(texts, found.Text)
	}
	return strings.Join(strings.Fields(strings.Join(texts, " ")), " ")
}

func TestEachViewShowsTheCostsAndTheRoute(t *testing.T) {
	for _, c := range []struct {
		puzzle, input, costs string
		arcs                 int
	}{
		{"jump-jump", "5  2 0 1 1 0", "0 1 1 2 3", 3},
		{"maze", "2 3 110 011", "0 1 2 3", 3},
		{"bus-fare", "3 3  1 2 4  2 3 5  1 3 20  1 3", "0 4 9", 2},
	} {
		view := New(t.Context(), solved(t, c.puzzle, c.input), engine.Trace{}, i18n.English)
		drawn := parse(t, view.Answer(Wide).Element(""))
		if costs, arcs := drawn.texts("cost"), len(drawn.all("arc")); costs != c.costs || arcs != c.arcs {
			t.Errorf("%s: costs %q and %d arcs, want %q and %d", c.puzzle, costs, arcs, c.costs, c.arcs)
		}
	}
}

func TestAGraphKeepsItsEdgesAfterTheContextEnds(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	view := New(ctx, solved(t, "all-distances", "3 3 1  1 2 4  2 3 5  1 3 20"), engine.Trace{}, i18n.English)
	cancel()
	if weights := parse(t, view.Answer(Wide).Element("")).texts("weight"); weights != "4 20 5" {
		t.Errorf("the edges weigh %q", weights)
	}
}

func TestAnExampleGivesNoMethodAway(t *testing.T) {
	for _, p := range catalog.All() {
		name := catalog.Name(p)
		svg := Example(solved(t, name, p.About.Examples[0].Input), i18n.English)
		if svg == "" {
			continue
		}
		drawn := parse(t, svg)
		for _, class := range []string{"cost", "price", "second"} {
			if drawn.all(class) != nil {
				t.Errorf("%s: the example shows a %s", name, class)
			}
		}
	}
}

func TestAnExampleShowsTheInput(t *testing.T) {
	maze := parse(t, Example(solved(t, "maze", "2 3 110 011"), i18n.English))
	if values, walls := maze.texts("value"), len(maze.all("wall")); values != "1 1 0 0 1 1" || walls != 2 {
		t.Errorf("the maze has the values %q and %d walls", values, walls)
	}
	graph := parse(t, Example(solved(t, "bus-fare", "3 3  1 2 4  2 3 5  1 3 20  1 3"), i18n.English))
	if weights := graph.texts("weight"); weights != "4 5 20" {
		t.Errorf("the edges weigh %q", weights)
	}
	large := "30 30 " + strings.Repeat(strings.Repeat("1", 30)+" ", 30)
	if Example(solved(t, "maze", large), i18n.English) != "" {
		t.Error("a maze too large to take in is drawn")
	}
}

func TestTheGoalShowsTheAnswerWhenThereAreStates(t *testing.T) {
	view := New(t.Context(), solved(t, "via-two", "4 3  2 1 69  3 2 64  2 4 54  2 3"), engine.Trace{}, i18n.English)
	if costs := parse(t, view.Answer(Wide).Element("")).texts("cost"); costs != "0 69/197 133 251" {
		t.Errorf("the nodes show %q", costs)
	}
}

func TestKeysAndDoorsAreNotWalls(t *testing.T) {
	grid := New(t.Context(), solved(t, "keys-and-doors", "1 6\n#a0.A1"), engine.Trace{}, i18n.English).(Grid)
	for cell, want := range []ground{wall, landmark, landmark, floor, gate, landmark} {
		if got := grid.groundAt(int64(cell)); got != want {
			t.Errorf("cell %d has the ground %d, want %d", cell, got, want)
		}
	}
}

func TestASceneHasEveryRowOrSaysWhichItHas(t *testing.T) {
	for side, want := range map[int]string{15: "", 25: "Only a part is drawn: rows 1..8, 18..25 (of 1..25)."} {
		in := fmt.Sprint(side, " ", strings.Repeat(strings.Repeat("1", side)+" ", side))
		view := New(t.Context(), solved(t, "housing-blocks", in), engine.Trace{}, i18n.English)
		scene := view.Scene([]int64{0, int64(side*side - 1)}, Wide)
		cards := len(parse(t, scene.Element("")).all("card"))
		if scene.LeftOut != want || want == "" && cards != side*side {
			t.Errorf("side %d: %d cards, and %q", side, cards, scene.LeftOut)
		}
	}
}

func TestIdleStatesAreNotSearched(t *testing.T) {
	grid := New(t.Context(), solved(t, "break-walls", "2 2 1000000 01 10"), engine.Trace{}, i18n.English).(Grid)
	if grid.costs != nil {
		t.Error("four million nodes were searched, for a picture of four cells")
	}
}
