// Package mistake derives what a mistaken program may be solving instead of the real
// puzzle. Suites use that to pick inputs, and the judge to name a fault.
//
// Most mistakes are a changed copy of the puzzle, which the solver then solves. A few are
// flaws of method, which no puzzle has; those are acted out. Package report words them.
package mistake

import (
	"context"
	"slices"

	"github.com/hopline/hopline/internal/inputs/effort"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
	"github.com/hopline/hopline/internal/solve/check"
)

// budget is the most work for a mistake's answer to one input.
var budget = limit.Budget{Work: 3_000_000}

// A Mistake is one way to get a puzzle wrong.
type Mistake struct {
	Kind   Kind
	Names  []string // of the moves, states, searches or comparisons that it concerns
	Number int64    // a cost or a cell, for the kinds that have one
	Step   []int64  // for StepDropped
	Search string   // the named search that it is in, if the puzzle has other searches

	// The models are versions of the mistake that differ in details. A program
	// may follow one of them on one input, and another on the next.
	models []model
	edits  []edit // that gave the models, if any did
	// failsOn, in place of models, gives the cases on which any wrong answer is expected.
	failsOn func(answer.Solution) bool
}

// A model returns the answer that a mistaken program gives to a case.
type model func(truth answer.Solution, solver *solve.Solver) (answer.Solution, error)

// A Truth is the right solution of each case of an input. The zero Truth is not known.
type Truth struct {
	cases []answer.Solution
	work  int64
	rate  effort.Rate
}

// Solve returns the truth of an input, if it is no more work than a few predictions.
func Solve(ctx context.Context, puzzle *syntax.Puzzle, input string) Truth {
	const routedInput = 2000 // bytes
	if !puzzle.HasRules() {
		return Truth{}
	}
	rate := effort.RateOf(puzzle)
	options := solve.Options{Budget: limit.Budget{Work: 3 * budget.Work}, Route: len(input) <= routedInput}
	solver := solve.New(ctx, puzzle, options)
	cases, err := solver.Text(input)
	truth := Truth{rate: rate, work: rate.Of(solver.Meter().Work(), len(cases))}
	if err == nil {
		truth.cases = cases
	}
	return truth
}

// IsKnown reports whether the input was solved.
func (t Truth) IsKnown() bool { return len(t.cases) > 0 }

// Work returns about what the truth cost to find, in moves tried.
func (t Truth) Work() int64 { return t.work }

// A Prediction is what a mistake says of one input. The zero Prediction says nothing.
type Prediction struct {
	Differs   bool   // every version's output is wrong
	MayDiffer bool   // some version's is
	Output    string // of the first version
	Work      int64

	versions [][]answer.Solution // those with different outputs
	bound    int                 // how many cases were bound anew
	inverted bool                // any output matches but the one version's
}

// Predict applies the mistake to an input. It says nothing if that is too much work.
func (m Mistake) Predict(ctx context.Context, truth Truth) Prediction {
	return m.predict(ctx, truth, false)
}

// Shows reports whether every version of the mistake gets an input wrong, and the work of finding out.
func (m Mistake) Shows(ctx context.Context, truth Truth) (shows bool, work int64) {
	p := m.predict(ctx, truth, true)
	return p.Differs, p.Work
}

func (m Mistake) predict(ctx context.Context, truth Truth, stopIfRight bool) Prediction {
	if !truth.IsKnown() {
		return Prediction{Work: 1}
	}
	if m.failsOn != nil {
		differs := slices.ContainsFunc(truth.cases, m.failsOn)
		versions := [][]answer.Solution{truth.cases}
		return Prediction{Differs: differs, MayDiffer: differs, Work: 1, versions: versions, inverted: differs}
	}
	puzzle := truth.cases[0].Scope.Puzzle
	solver := solve.New(ctx, puzzle, solve.Options{Budget: budget})
	var p Prediction
	var err error
	stopped := limit.Try(func() { p, err = m.runModels(solver, truth.cases, stopIfRight) })
	if stopped != nil || err != nil {
		p = Prediction{bound: 1}
	}
	p.Work = truth.rate.Of(solver.Meter().Work(), p.bound)
	return p
}

func (m Mistake) runModels(solver *solve.Solver, truth []answer.Solution, stopIfRight bool) (p Prediction, err error) {
	var outputs []string
	rightOutput := answer.Output(truth)
	p.Differs = true
	for _, model := range m.models {
		cases := make([]answer.Solution, len(truth))
		for i, right := range truth {
			cases[i], err = model(right, solver)
			if err != nil {
				return p, err
			}
			if cases[i].Problem != right.Problem {
				p.bound++
			}
		}
		output := answer.Output(cases)
		if slices.Contains(outputs, output) {
			continue
		}
		var wrong *i18n.Text
		if output != rightOutput {
			wrong, err = check.Output(solver.Meter(), truth, output)
		}
		if err != nil {
			return p, err
		}
		outputs = append(outputs, output)
		p.versions = append(p.versions, cases)
		p.Differs = p.Differs && wrong != nil
		p.MayDiffer = p.MayDiffer || wrong != nil
		if stopIfRight && !p.Differs {
			break
		}
	}
	p.Output = outputs[0]
	return p, nil
}

// Allows reports whether a program with the mistake could print an output.
func (p Prediction) Allows(ctx context.Context, output string) bool {
	fits := func(version []answer.Solution) bool {
		wrong, err := check.Output(limit.NewMeter(ctx, budget), version, output)
		return err != nil || (wrong != nil) == p.inverted
	}
	return p.versions == nil || slices.ContainsFunc(p.versions, fits)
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
