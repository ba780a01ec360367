// Package mistake derives what a mistaken program may be solving instead of the
// real puzzle. Suites use that to pick inputs, and the judge to name a fault.
package mistake

import (
	"context"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/inputs/generate"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
	"github.com/hopline/hopline/internal/solve/check"
)

// maxWork is the most work for a mistake's answer to one input.
const maxWork = 3_000_000

// A Mistake is one way to get a puzzle wrong.
type Mistake struct {
	// Name completes "your answers match this puzzle ...".
	Name i18n.Text
	// Hint tells the author of a program whose outputs all match. It is zero for a
	// mistake that is only good for picking inputs.
	Hint i18n.Text

	// The models are versions of the mistake that differ in details. A program
	// may follow one of them on one input, and another on the next.
	models []model
	// failsOn, in place of models, gives the cases on which any wrong answer is expected.
	failsOn func(answer.Solution) bool
}

// A model returns the answer that a mistaken program gives to a case.
type model func(truth answer.Solution, solver *solve.Solver) (answer.Solution, error)

// A Prediction is what a mistake says of one input.
type Prediction struct {
	Differs   bool   // every version's output is wrong
	MayDiffer bool   // some version's is
	Output    string // of the first version
	Work      int64

	versions [][]answer.Solution // those with different outputs; nil if that was too much work
	inverted bool                // any output matches but the one version's
}

// Predict applies the mistake to the input whose right answers are given.
func (m Mistake) Predict(ctx context.Context, truth []answer.Solution) (p Prediction) {
	if m.failsOn != nil {
		differs := slices.ContainsFunc(truth, m.failsOn)
		return Prediction{
			Differs:   differs,
			MayDiffer: differs,
			Work:      1,
			versions:  [][]answer.Solution{truth},
			inverted:  differs,
		}
	}
	solver, binding := solve.New(ctx, nil, solve.Options{Budget: limit.Budget{Work: maxWork}}), int64(0)
	var outputs []string
	wrongs := 0
	err := limit.Try(func() {
		for _, model := range m.models {
			var cases []answer.Solution
			for _, s := range truth {
				solution := limit.Must(model(s, solver))
				cases = append(cases, solution)
				binding += generate.BindingWork(s.Problem) * arith.Truth(solution.Problem != s.Problem)
			}
			if output := answer.Output(cases); !slices.Contains(outputs, output) {
				outputs, p.versions = append(outputs, output), append(p.versions, cases)
				wrongs += int(arith.Truth(limit.Must(check.Output(solver.Meter(), truth, output)) != nil))
			}
		}
	})
	p.Work = binding + solver.Meter().Work()
	if err != nil {
		return Prediction{Work: p.Work + generate.BindingWork(truth[0].Problem)}
	}
	p.Output, p.Differs, p.MayDiffer = outputs[0], wrongs == len(outputs), wrongs > 0
	return p
}

// Allows reports whether a program with the mistake could print an output.
func (p Prediction) Allows(ctx context.Context, output string) bool {
	return p.versions == nil || slices.ContainsFunc(p.versions, func(cases []answer.Solution) bool {
		wrong, err := check.Output(limit.NewMeter(ctx, limit.Budget{Work: maxWork}), cases, output)
		return err != nil || (wrong != nil) == p.inverted
	})
}

// solving returns the model of a program that is right for another puzzle.
func solving(other *syntax.Puzzle) model {
	return func(truth answer.Solution, solver *solve.Solver) (answer.Solution, error) {
		solver = solver.For(other)
		scope, err := solver.Loader().Rebind(truth.Scope)
		if err != nil {
			return answer.Solution{}, err
		}
		return solver.Solve(scope)
	}
}
