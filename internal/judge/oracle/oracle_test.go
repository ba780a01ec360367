package oracle

import (
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

func stairs(t *testing.T) Oracle {
	const rules = "read n in 0..9\ncells 0..n\nmove x + 2\nmove x + 3\nfrom 0\nto n\nprint cost\nprint route"
	puzzle, err := syntax.Parse("stairs.hop", []byte(rules))
	if err != nil {
		t.Fatal(err)
	}
	return Solver{puzzle}
}

func TestAnAnswerTellsOutcomesAndMethodsApart(t *testing.T) {
	answers := map[string]Answer{}
	for _, input := range []string{"1", "2", "3", "6", "9"} {
		answers[input], _ = stairs(t).Answer(t.Context(), input)
	}
	if six := answers["6"]; six.Output != "2\n0 3 6\n" || six.Cost != 2 || six.Work == 0 {
		t.Errorf("got %+v", six)
	}
	if answers["1"].Outcome == answers["2"].Outcome || answers["2"].Outcome != answers["3"].Outcome {
		t.Errorf("outcomes: %+v", answers)
	}
	if answers["2"].Method == answers["3"].Method || answers["6"].Method != answers["9"].Method {
		t.Errorf("methods: %+v", answers)
	}
}

func TestCheckAcceptsEveryRightOutputAndNoOther(t *testing.T) {
	for output, says := range map[string]string{
		"2\n0 2 5\n": "", " 2 0 2\r\n5": "", "2\n0 3 5\n": "", "3\n0 2 5\n": `expected "2"`, "2\n0 2 5 5": "from 5 to 5",
	} {
		wrong, err := stairs(t).Check(t.Context(), "5", "2\n0 2 5\n", output)
		if err != nil || (wrong == nil) != (says == "") || wrong != nil && !strings.Contains(wrong.String(), says) {
			t.Errorf("%q: got %v, %v", output, wrong, err)
		}
	}
}

func TestSameTokens(t *testing.T) {
	for b, want := range map[string]bool{"1\n22 ": true, "1 2 2": false, "1": false, "1 22 3": false, "": false} {
		if SameTokens("1 22", b) != want || SameTokens(b, "1 22") != want {
			t.Errorf("%q: want %v", b, want)
		}
	}
}
