package check_test

import (
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
	"github.com/hopline/hopline/internal/solve/check"
	"github.com/hopline/hopline/internal/testkit/randpuzzle"
)

func solved(t *testing.T, source, input, engine string) ([]answer.Solution, error) {
	puzzle, err := syntax.Parse("p.hop", []byte(source))
	if err != nil {
		return nil, err
	}
	s := solve.New(t.Context(), puzzle, solve.Options{Engine: engine})
	return s.Text(input)
}

func meter(t *testing.T) *limit.Meter { return limit.NewMeter(t.Context(), limit.Budget{}) }

const seek = "cases 1..9\nread s in 0..99, t in 0..99\ncells 0..99\nmove B: x-1\nmove F: x+1\nmove TT: 2*x\nfrom s\nto t\n"

func TestCheck(t *testing.T) {
	for prints, outputs := range map[string]map[string]string{ // from 5 to 17, then from 3 to 3
		"print cost": {"4\n0\n": "", " 4 0": "", "4": "ends where", "5\n0": `expected "4", found "5"`, "04 0": "expected", "4 0 0": "goes on", "40": "expected"},
		"print cost\nprint route": {
			"4 5 10 9 18 17 0 3": "", "4\n5\n4\n8\n16\n17\n0\n3": "", "4 5 10 17 0 3": "no move leads from 10 to 17", "4 4 8 16 17 0 3": "not the start",
			"4 5 6 7 8 16 17 0 3": "costs more", "4 5 10 9 18 17 0": "expected a route", "4 5 10 9 18 17 0 3 2 3": "costs more", "4 5 4 8": "not the goal",
		},
		"print route joined \"\"":     {"51091817 3": "", "5481617 3": "", "5 4 8 16 17 3": "not the goal", "548117 3": "not the start"},
		"print route joined \" -> \"": {"5 -> 4 -> 8 -> 16 -> 17\n3": "", "5 4 8 16 17\n3": "not the goal"},
		"print moves joined \"\"":     {"TTBTTB\n\n": "", "BTTTTF": "", "TTBTT": "not the goal", "BTTTTFFB": "no best route", "B TT TT F": "cannot be made", "X": "cannot be made"},
		"print moves\nprint route":    {"B TT TT F 5 4 8 16 17 3": "", "TT B TT B 5 10 9 18 17 3": "", "TT B TT B 5 4 8 16 17 3": "do not agree"},
		"print route\nprint moves":    {"5 4 8 16 17 B TT TT F 3": "", "5 10 9 18 17 TT B TT B 3": "", "5 4 8 16 17 TT B TT B 3": "cannot be made"},
	} {
		cases, err := solved(t, seek+prints, "2 5 17 3 3", "")
		if err != nil {
			t.Fatal(err)
		}
		for output, says := range outputs {
			wrong, err := check.Output(meter(t), cases, output)
			if err != nil || (wrong == nil) != (says == "") ||
				wrong != nil && (!strings.Contains(wrong.String(), says) || wrong.Ko == "") {
				t.Errorf("%s: %q: got %v, %v; want %q", prints, output, wrong, err, says)
			}
		}
	}
}

func TestRoutesThroughPointsAndStates(t *testing.T) {
	const wall = "read g[1..2, 1..3] in \"01\"\ncells r in 1..2, c in 1..3\nstate b in 0..1 = 0\n" +
		"move x + d for d in sides set b = b + (g[y] == \"1\")\nfrom (1, 1)\nto (2, 3)\n"
	const edges = "read u[i] in 1..4, v[i] in 1..4, w[i] in 0..9 for i in 1..4\ncells 1..4\n" +
		"move v[k] for k in 1..4 if u[k] == x cost w[k]\nfrom 1\nto 4\n"
	const twoRoutes = "1 4 6\n1 2 1\n2 3 2\n3 4 3"
	for _, c := range []struct {
		source, input string
		outputs       map[string]string
	}{
		{wall + "print route", "011\n010", map[string]string{
			"1 1\n2 1\n2 2\n2 3": "", "1 1\n1 2\n1 3\n2 3": "no move leads from (1, 2), b 1 to (1, 3)",
			"1 1\n2 1\n2 2": "not the goal", "1 2\n2 2\n2 3": "not the start", "1 1\n2 1\n3 1": "no move",
		}},
		{edges + "print len(route)\nprint route", twoRoutes, map[string]string{
			"2\n1 4": "", "4\n1 2 3 4": "", "2\n1 2 3 4": "does not fit the route", "4\n1 4": "does not fit", "1 4": "does not fit",
		}},
		{edges + "print cost, len(moves)", twoRoutes, map[string]string{"6 1": "", "6 3": "", "6 2": "does not fit", "5 1": "expected"}},
		{edges + "print sum(route)", twoRoutes, map[string]string{"5": "", "10": "", "7": "does not fit"}},
		{edges + "print [10*p for p in route] joined \",\"", twoRoutes, map[string]string{"10,40": "", "10,20,30,40": "", "10,20,40": "not fit"}},
		{edges + "print \"direct\" if len(route) == 2\nprint route", twoRoutes, map[string]string{
			"direct 1 4": "", "1 2 3 4": "", "1 4": "do not fit", "direct 1 2 3 4": "do not fit",
		}},
		{"cells 1..3\nmove x + 1 before 2\nmove x + 2 cost 2\nfrom 1\nto 3\nprint route", "", map[string]string{"1 3": "", "1 2 3": "no move"}},
		{"cells 1..2\nmove x\nfrom 1\nto 2\nelse \"use the stairs\"", "", map[string]string{"2": `expected "use the stairs", found "2"`}},
		{seek + "print moves joined \"\"", "3 1 2 2 3 3 4", map[string]string{"F\nF\nB": "case 3: ", "F\nF": "a line is missing"}},
	} {
		cases, err := solved(t, c.source, c.input, "")
		if err != nil {
			t.Fatal(err)
		}
		for output, says := range c.outputs {
			wrong, err := check.Output(meter(t), cases, output)
			if err != nil || (wrong == nil) != (says == "") || wrong != nil && !strings.Contains(wrong.String(), says) {
				t.Errorf("%s\n%q: got %v, %v; want %q", c.source, output, wrong, err, says)
			}
		}
	}
}

// Engines break ties differently, so each one's route is a fair test of the checker.
func TestAnyEnginesRouteIsAccepted(t *testing.T) {
	differed := 0
	for seed := range uint64(3000) {
		c := randpuzzle.New(seed)
		source := c.Source + "print len(route)\nprint moves\nprint route\n"
		planned, err := solved(t, source, c.Input, "")
		other, otherErr := solved(t, source, c.Input, "dijkstra")
		if err != nil || otherErr != nil || answer.Output(planned) == answer.Output(other) {
			continue
		}
		differed++
		if wrong, err := check.Output(meter(t), planned, answer.Output(other)); wrong != nil ||
			err != nil && !strings.Contains(err.Error(), " cost") {
			t.Fatalf("%v, %v on %q\n%s", wrong, err, answer.Output(other), c)
		}
	}
	if differed < 30 {
		t.Errorf("only %d routes differed", differed)
	}
}
