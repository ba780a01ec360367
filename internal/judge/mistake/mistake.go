// Package mistake derives what a mistaken program may be solving instead of the real
// puzzle. Suites use that to pick inputs, and the judge to name a fault.
//
// Most mistakes are a changed copy of the puzzle, which the solver then solves. A few are
// flaws of method, which no puzzle has; those are acted out. Package report words them.
package mistake

import (
	"context"
	"slices"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/judge/oracle"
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
	Names  []string // of the moves, states or searches that it concerns
	Number int64    // a cost or a cell, for the kinds that have one
	Step   []int64  // for StepDropped

	// The models are versions of the mistake that differ in details. A program
	// may follow one of them on one input, and another on the next.
	models []model
	// failsOn, in place of models, gives the cases on which any wrong answer is expected.
	failsOn func(answer.Solution) bool
}

// A model returns the answer that a mistaken program gives to a case.
type model func(truth answer.Solution, solver *solve.Solver) (answer.Solution, error)

// A Truth is the right solution of each case of an input.
type Truth []answer.Solution

// Solve returns the truth of an input, or nil if it is not to be had.
func Solve(ctx context.Context, puzzle *syntax.Puzzle, input string) Truth {
	cases, err := oracle.Solver{Puzzle: puzzle}.Solutions(ctx, input)
	if err != nil {
		return nil
	}
	return cases
}

// Work returns about what the truth cost to find, in moves tried.
func (t Truth) Work() int64 { return oracle.Work(t) }

// A Prediction is what a mistake says of one input. The zero Prediction says nothing.
type Prediction struct {
	Differs   bool   // every version's output is wrong
	MayDiffer bool   // some version's is
	Output    string // of the first version
	Work      int64

	versions [][]answer.Solution // those with different outputs
	inverted bool                // any output matches but the one version's
}

// Predict applies the mistake to an input. It says nothing if that is too much work.
func (m Mistake) Predict(ctx context.Context, truth Truth) Prediction {
	if len(truth) == 0 {
		return Prediction{Work: 1}
	}
	if m.failsOn != nil {
		differs := slices.ContainsFunc(truth, m.failsOn)
		versions := [][]answer.Solution{truth}
		return Prediction{Differs: differs, MayDiffer: differs, Work: 1, versions: versions, inverted: differs}
	}
	solver := solve.New(ctx, truth[0].Scope.Puzzle, solve.Options{Budget: budget})
	var p Prediction
	var err error
	stopped := limit.Try(func() { p, err = m.runModels(solver, truth) })
	if stopped != nil || err != nil {
		p = Prediction{Work: oracle.BindingWork(truth[0].Problem)}
	}
	p.Work += solver.Meter().Work()
	return p
}

func (m Mistake) runModels(solver *solve.Solver, truth Truth) (p Prediction, err error) {
	var outputs []string
	p.Differs = true
	for _, model := range m.models {
		cases := make([]answer.Solution, len(truth))
		for i, right := range truth {
			cases[i], err = model(right, solver)
			if err != nil {
				return p, err
			}
			if cases[i].Problem != right.Problem {
				p.Work += oracle.BindingWork(right.Problem)
			}
		}
		output := answer.Output(cases)
		if slices.Contains(outputs, output) {
			continue
		}
		wrong, err := check.Output(solver.Meter(), truth, output)
		if err != nil {
			return p, err
		}
		outputs = append(outputs, output)
		p.versions = append(p.versions, cases)
		p.Differs = p.Differs && wrong != nil
		p.MayDiffer = p.MayDiffer || wrong != nil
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
