package suite

import (
	"slices"
	"strings"
	"testing"

	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

func all(t *testing.T, name string) (*Suite, []Test) {
	puzzle, err := catalog.Find(name)
	if err != nil {
		puzzle, err = syntax.Parse("p.hop", []byte(name))
	}
	if err != nil {
		t.Fatal(err)
	}
	s := New(t.Context(), puzzle, 1)
	tests, err := s.All()
	if err != nil {
		t.Fatal(err)
	}
	return s, tests
}

// Any mistake that an input from another seed exposes, the suite must expose.
func TestSuitesAreCompactRepeatableAndCatchMistakes(t *testing.T) {
	for _, name := range []string{"hide-and-seek-3", "jump-jump", "rotting-oranges", "virus"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, tests := all(t, name)
			if len(tests) > 100 || s.Caught() < 3 {
				t.Fatalf("%d tests catch %d mistakes", len(tests), s.Caught())
			}
			_, again := all(t, name)
			if !slices.EqualFunc(tests, again, func(a, b Test) bool { return a.Input.Text == b.Input.Text }) {
				t.Error("the same seed gave another suite")
			}
			other := New(t.Context(), s.Puzzle, 2)
			outside := other.gather(other.Inputs.Mixed(200), 200)
			for _, m := range s.open {
				if other.witness(m, outside) != nil {
					t.Errorf("no test for: %s", m.Name)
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
				most = max(most, int64(test.Cases[0].Result.Cost))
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
		if strings.HasPrefix(test.Input.Text, "50 50\n") {
			outcomes[test.Cases[0].Failed()] = true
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
	if !slices.ContainsFunc(tests, func(test Test) bool { return test.Input.Text != test.Expected }) {
		t.Error("no test uses the move far")
	}
}

func TestAPromiseThatCannotBeMetIsNamed(t *testing.T) {
	t.Parallel()
	puzzle, err := syntax.Parse(
		"p.hop",
		[]byte("read n in 2..9\nrequire n > 1\nrequire n*n == 7\ncells 0..n\nmove x+1\nfrom 0\nto n"),
	)
	if err == nil {
		_, err = New(t.Context(), puzzle, 1).All()
	}
	if err == nil || !strings.Contains(err.Error(), "n*n == 7") {
		t.Errorf("got %v", err)
	}
}
