package suite

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/base/cache"
	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/judge/mistake"
	"github.com/hopline/hopline/internal/judge/oracle"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

func specOf(t *testing.T, nameOrRules string, seed uint64) Spec {
	puzzle, err := catalog.Find(nameOrRules)
	if err != nil {
		puzzle, err = syntax.Parse("p.hop", []byte(nameOrRules))
	}
	if err != nil {
		t.Fatal(err)
	}
	spec := Spec{Puzzle: puzzle, Oracle: oracle.Solver{Puzzle: puzzle}, Seed: seed}
	for _, example := range puzzle.About.Examples {
		spec.Examples = append(spec.Examples, Sample{example.Input, example.Output, func(cause error) error { return cause }})
	}
	return spec
}

func made(t *testing.T, spec Spec, store Store) ([]Test, Summary, error) {
	s := Open(t.Context(), spec, store)
	defer s.Close()
	var streamed []Test
	for batch := range s.Batches(t.Context()) {
		streamed = append(streamed, batch...)
	}
	tests, summary, err := s.Wait(t.Context())
	if !slices.Equal(streamed, tests) {
		t.Errorf("%d tests came in batches, of %d", len(streamed), len(tests))
	}
	return tests, summary, err
}

func all(t *testing.T, name string) (Summary, []Test) {
	tests, summary, err := made(t, specOf(t, name, 1), cache.Cache{})
	if err != nil {
		t.Fatal(err)
	}
	return summary, tests
}

// Any mistake that an input from another seed exposes, the suite must expose.
func TestSuitesAreCompactRepeatableAndCatchMistakes(t *testing.T) {
	for _, name := range []string{"hide-and-seek-3", "jump-jump", "rotting-oranges", "virus"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			summary, tests := all(t, name)
			if len(tests) > 120 || summary.Caught < 3 || summary.Starved != nil || summary.Skipped.Count > 0 {
				t.Fatalf("%d tests, and %+v", len(tests), summary)
			}
			if _, again := all(t, name); !slices.Equal(tests, again) {
				t.Error("the same seed gave another suite")
			}
			puzzle := specOf(t, name, 2).Puzzle
			var inside, outside []mistake.Truth
			for _, test := range tests {
				if test.Group != Large {
					inside = append(inside, mistake.Solve(t.Context(), puzzle, test.Input))
				}
			}
			for in := range generate.New(t.Context(), puzzle, 2).Mixed(200) {
				outside = append(outside, mistake.Solve(t.Context(), puzzle, in.Text))
			}
			for _, m := range mistake.Of(puzzle) {
				shows := func(truth mistake.Truth) bool { return m.Predict(t.Context(), truth).Differs }
				if !slices.ContainsFunc(inside, shows) && slices.ContainsFunc(outside, shows) {
					t.Errorf("no test for %+v", m)
				}
			}
		})
	}
}

func TestSuitesReachHalfOfTheLargestAnswer(t *testing.T) {
	for name, largest := range map[string]int64{
		"frog-2": 999_890_001, "jump-to-zero": 49_999, "jump-jump": 999, "maze": 6600, "signal-delay": 9900,
		"hide-and-seek": 100_000,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var most int64
			_, tests := all(t, name)
			for _, test := range tests {
				most = max(most, test.Cost)
			}
			if 2*most < largest {
				t.Errorf("the largest cost is %d", most)
			}
		})
	}
}

func TestSuitesHaveBothOutcomesAndTheLargestSize(t *testing.T) {
	t.Parallel()
	_, tests := all(t, "flood")
	outcomes := map[bool]bool{}
	for _, test := range tests {
		if strings.HasPrefix(test.Input, "50 50\n") {
			outcomes[test.Output == "KAKTUS\n"] = true
		}
	}
	if len(outcomes) != 2 {
		t.Errorf("at full size: %v", outcomes)
	}
}

func TestAMistakeThatNeedsLargeValuesIsCaught(t *testing.T) {
	t.Parallel()
	_, tests := all(
		t,
		"read t in 0..1e5\ncells 0..t\nmove x + 1\nmove far: x + 2 if x > 30000 and t < 50000\nfrom 0\nto t",
	)
	if !slices.ContainsFunc(tests, func(test Test) bool { return test.Input != test.Output }) {
		t.Error("no test uses the move far")
	}
}

func TestWhatPreventsASuiteIsNamed(t *testing.T) {
	t.Parallel()
	for line, says := range map[string]string{
		"require n*n == 7":        "n*n == 7",
		`example "2" gives "3"`:   `expected "2"`,
		`example "10" gives "10"`: "above its greatest",
	} {
		spec := specOf(t, "read n in 2..9\n"+line+"\ncells 0..n\nmove x+1\nfrom 0\nto n", 1)
		if _, _, err := made(t, spec, cache.Cache{}); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v", line, err)
		}
	}
}

func TestALegalInputOnWhichThePuzzleIsAtFaultIsReported(t *testing.T) {
	t.Parallel()
	summary, _ := all(t, "read n in 0..9\ncells 0..n\nmove x+1\nfrom 0\nto n\nprint cost / (n - 4)")
	if s := summary.Skipped; s.Count == 0 || s.Input != "4\n" || !strings.Contains(s.Why.En, "p.hop:6") {
		t.Errorf("got %+v", s)
	}
}

// A counter is the oracle of a puzzle with no rules: how many values rise above all before them.
type counter struct {
	oracle.Oracle
	runs *int
}

func (c counter) Answer(_ context.Context, input string) (oracle.Answer, error) {
	*c.runs++
	records, best := 0, 0
	for _, field := range strings.Fields(input)[1:] {
		if v, _ := strconv.Atoi(field); v > best {
			records++
			best = v
		}
	}
	return oracle.Answer{Output: fmt.Sprintln(records)}, nil
}

func TestAPuzzleWithNoRulesGetsVariedAnswersFromFewRuns(t *testing.T) {
	t.Parallel()
	spec := specOf(t, "read n in 1..3000\nread a[1..n] in 1..100000", 1)
	runs := 0
	spec.Oracle = counter{runs: &runs}
	tests, summary, err := made(t, spec, cache.Cache{})
	if err != nil || summary.Starved != nil || runs > 400 {
		t.Fatalf("%d runs, %+v, %v", runs, summary, err)
	}
	if outputs := outputCounts(tests); len(outputs) < 12 || outputs["3000\n"] == 0 {
		t.Errorf("got %v", outputs)
	}
}
