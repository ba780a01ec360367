package answer_test

import (
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
	"github.com/hopline/hopline/internal/testkit/randpuzzle"
)

func solved(t *testing.T, source, input, engine string) ([]answer.Solution, error) {
	puzzle, err := syntax.Parse("p.hop", []byte(source))
	if err != nil {
		return nil, err
	}
	s := solve.New(t.Context(), puzzle, limit.Budget{})
	s.Engine = engine
	return s.Text(input)
}

const seek = "cases 1..9\nread s in 0..99, t in 0..99\ncells 0..99\nmove B: x-1\nmove F: x+1\nmove TT: 2*x\nfrom s\nto t\n"

func TestCheck(t *testing.T) {
	for prints, outputs := range map[string]map[string]string{ // from 5 to 17, then from 3 to 3
		"print cost": {"4\n0\n": "", " 4 0": "", "4": "ends where", "5 0": `expected "4", found "5"`, "04 0": "expected", "4 0 0": "goes on", "40": "expected"},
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
			wrong, err := answer.Check(cases, output)
			if err != nil || (wrong == nil) != (says == "") || wrong != nil && (!strings.Contains(wrong.En, says) || wrong.Ko == "") {
				t.Errorf("%s: %q: got %v, %v; want %q", prints, output, wrong, err, says)
			}
		}
	}
}

// Engines break ties differently, so each one's route is a fair test of the checker.
func TestAnyEnginesRouteIsAccepted(t *testing.T) {
	differed := 0
	for seed := range uint64(3000) {
		c := randpuzzle.New(seed)
		source := c.Source + "print moves\nprint route\n"
		planned, err := solved(t, source, c.Input, "")
		other, otherErr := solved(t, source, c.Input, "dijkstra")
		if err != nil || otherErr != nil || answer.Output(planned) == answer.Output(other) {
			continue
		}
		differed++
		if wrong, err := answer.Check(planned, answer.Output(other)); wrong != nil || err != nil && !strings.Contains(err.Error(), " cost") {
			t.Fatalf("%v, %v on %q\n%s", wrong, err, answer.Output(other), c)
		}
	}
	if differed < 30 {
		t.Errorf("only %d routes differed", differed)
	}
}

func TestOnlyExtra(t *testing.T) {
	cases, err := solved(t, seek, "1 5 17", "")
	if err != nil {
		t.Fatal(err)
	}
	for output, want := range map[string]bool{
		"Enter n: 4\n": true, "입력: 4": true, "debug 5 17\n4\n": true, "4\ndone\n": true, "[1, 2]\n4\n": true, "5\n": false, "answer 5\n": false, "": false, "4 4": false,
	} {
		if got := answer.OnlyExtra(cases, output); got != want {
			t.Errorf("%q: got %v", output, got)
		}
	}
}
