package suite

import (
	"reflect"
	"slices"
	"testing"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/judge/mistake"
	"github.com/hopline/hopline/internal/judge/testgen"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
)

// Any variant that an input from another seed exposes, the suite must expose.
func TestSuitesAreCompactRepeatableAndTellVariantsApart(t *testing.T) {
	for _, name := range []string{"frog", "hide-and-seek-3", "jump-jump", "make-one-2"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			puzzle, _ := catalog.Find(name)
			s, err := Build(t.Context(), puzzle, 1)
			if err != nil || len(s.Tests) > 70 || s.Told < 3 {
				t.Fatalf("%d tests tell %d variants: %v", len(s.Tests), s.Told, err)
			}
			if again, _ := Build(t.Context(), puzzle, 1); !reflect.DeepEqual(s, again) {
				t.Error("the same seed gave another suite")
			}
			solved := func(input string) []answer.Solution {
				cases, err := solve.New(t.Context(), puzzle, limit.Budget{}).Text(input)
				if err != nil {
					t.Fatal(err)
				}
				return cases
			}
			var inside, outside [][]answer.Solution
			for _, test := range s.Tests {
				inside = append(inside, solved(test.Input))
			}
			for in := range testgen.New(t.Context(), puzzle, 2).Mixed(400) {
				outside = append(outside, solved(in.Text))
			}
			for _, v := range mistake.Of(puzzle) {
				exposes := func(truth []answer.Solution) bool { p := v.Predict(t.Context(), truth); return p.Known && p.Differs }
				if !slices.ContainsFunc(inside, exposes) && slices.ContainsFunc(outside, exposes) {
					t.Errorf("no test for: %s", v.Hint.En)
				}
			}
		})
	}
}

func TestAMistakeThatNeedsLargeValuesIsToldApart(t *testing.T) {
	puzzle, err := syntax.Parse("p.hop", []byte("read t in 0..1e5\ncells 0..t\nmove x + 1\nmove far: x + 2 if x > 30000 and t < 50000\nfrom 0\nto t"))
	if err != nil {
		t.Fatal(err)
	}
	s, err := Build(t.Context(), puzzle, 1)
	if err != nil || !slices.ContainsFunc(s.Tests, func(test Test) bool { return test.Input != test.Output }) {
		t.Errorf("no test uses the move far: %v, %v", s.Tests, err)
	}
}
