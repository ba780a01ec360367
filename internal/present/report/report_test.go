package report

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/term"
	"github.com/hopline/hopline/internal/judge"
	"github.com/hopline/hopline/internal/judge/mistake"
	"github.com/hopline/hopline/internal/judge/suite"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/run/runner"
)

func find(t *testing.T, name string) *syntax.Puzzle {
	puzzle, err := catalog.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

func wrongAnswer(input, expected, printed string) *judge.Result {
	return &judge.Result{Verdict: judge.WrongAnswer, Failure: &judge.Failure{
		Verdict: judge.WrongAnswer, Input: input, Expected: expected, Outcome: runner.Outcome{Stdout: printed},
		Wrong: &i18n.Text{En: "it differs"}, Smallest: true,
	}}
}

func TestEachViewShowsTheSameReport(t *testing.T) {
	result := wrongAnswer("2 2\n11\n01\n", "3\n", "2\x1b[2J\n")
	result.Hint = judge.Matches{Mistake: mistake.Mistake{Kind: mistake.DiagonalsAdded}}
	r := New(result, find(t, "maze"), i18n.English, Links{Explain: "hop explain maze"})
	const hint = "your answers match this puzzle with diagonal steps allowed too"

	text := Text(r, term.Style{})
	for _, want := range []string{
		"WA (wrong answer): it differs\nPuzzle: maze (Baekjoon 2178)\n", "Smallest failing input\n  2 2\n  11\n",
		"A right route", "1 | ", "Hint: " + hint + ".", "  hop explain maze\n",
	} {
		if !strings.Contains(text, want) || strings.Contains(text, "\x1b") {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
	var fields struct{ Event, Verdict, Input, Output, Hint string }
	json.Unmarshal(JSON(r, Envelope{Event: Done}), &fields)
	if got := fmt.Sprint(fields); got != "{done WA 2 2\n11\n01\n 2\x1b[2J\n "+hint+"}" {
		t.Errorf("got %q", got)
	}
	if got := Row("a.py", r); !slices.Equal(got, []string{"a.py", "WA", "0", "0", "2 2 / 11 / 01", hint}) {
		t.Errorf("got %q", got)
	}
}

func TestEveryMistakeThatCanBeNamedHasWordsInBothLanguages(t *testing.T) {
	for kind := range mistake.Kinds {
		m := mistake.Mistake{Kind: kind, Names: []string{"a", "b"}, Step: []int64{1, 2}}
		en, ko := matches(m).In(i18n.English), matches(m).In(i18n.Korean)
		isWorded := !strings.HasSuffix(en, " ") && !strings.Contains(ko, "  ") && !strings.Contains(en+ko, "%!")
		if isWorded != m.CanBeNamed() {
			t.Errorf("kind %d: %q, %q", kind, en, ko)
		}
	}
}

func TestEventsHaveTheirPromisedFields(t *testing.T) {
	failure := wrongAnswer("1\n", "0\n", "7\n").Failure
	for want, e := range map[string]judge.Event{
		`{"event":"progress","stage":"tiny","runs":3}`: {Kind: judge.Progress, Activity: judge.Trying(suite.Tiny), Runs: 3},
		`{"event":"passed","runs":0,"tests":60}`:       {Kind: judge.Passed, Tests: 60},
		`{"event":"verdict","runs":0,"verdict":"WA","reason":"it differs","input":"1\n","expected":"0\n","output":"7\n",` +
			`"stderr":""}`: {Kind: judge.Failed, Failure: failure},
	} {
		if got := string(EventJSON(e, i18n.English, "")); got != want+"\n" {
			t.Errorf("got %s", got)
		}
	}
}

func TestTheWrongCaseIsFound(t *testing.T) {
	result := wrongAnswer("3\n4 0 0 0 0\n4 0 0 1 2\n4 0 0 0 0\n", "0\n1\n0\n", "0\n2\n0\n")
	if got := New(result, find(t, "knight"), i18n.English, Links{}).WrongCase(); got != 1 {
		t.Errorf("got %d", got)
	}
}

func TestNoCellOfATableIsAFormula(t *testing.T) {
	got := string(CSV([][]string{{"=1+1.py", " @x", "＋1", "-1 2", "\u1100\u1175\u11b7.py", `a,"b"`, ""}}))
	if want := "\ufeff'=1+1.py,' @x,'＋1,'-1 2,김.py,\"a,\"\"b\"\"\",\r\n"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestACountOfOneIsSingular(t *testing.T) {
	result := &judge.Result{Verdict: judge.Accepted, Tried: map[suite.Group]int{suite.Example: 2, suite.Mistake: 1}}
	text := Text(New(result, find(t, "maze"), i18n.English, Links{}), term.Style{})
	if !strings.Contains(text, " 2  examples\n       1  input that shows a likely mistake\n") {
		t.Error(text)
	}
}

func TestOneLongNumberIsShownWhole(t *testing.T) {
	number := strings.Repeat("7", 150)
	text := Text(New(wrongAnswer("1\n", "0\n", number), find(t, "maze"), i18n.English, Links{}), term.Style{})
	if !strings.Contains(text, "  "+number+"\n") {
		t.Error(text)
	}
}
