// Package mistake derives the puzzles that a mistaken program may be solving
// instead of the real one.
package mistake

import (
	"context"
	"slices"

	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
)

// maxWork is the most work for a variant's answer to one input.
const maxWork = 3_000_000

// A Variant is a puzzle with one mistake.
type Variant struct {
	// Hint tells the author of a program whose outputs all match the variant.
	Hint   i18n.Text
	puzzle *syntax.Puzzle // nil for any wrong answer when a start is the goal
}

// A Prediction is what a variant says of one input.
type Prediction struct {
	Known   bool // false if that was too much work, or the variant has no answer
	Differs bool // from the truth
	Output  string
	Work    int64

	cases    []answer.Solution
	inverted bool // any output matches that does not match cases
}

// Predict applies the variant to the input whose right answers are given.
func (v Variant) Predict(ctx context.Context, truth []answer.Solution) Prediction {
	if v.puzzle == nil {
		differs := slices.ContainsFunc(truth, func(s answer.Solution) bool { return s.Problem.Goal.Has(s.Problem.Start.Cell) })
		return Prediction{Known: true, Differs: differs, cases: truth, inverted: differs}
	}
	solver := solve.New(ctx, v.puzzle, limit.Budget{Work: maxWork})
	var p Prediction
	for _, s := range truth {
		solution, err := solver.Solve(&expr.Scope{Puzzle: v.puzzle, Values: s.Problem.Values, Meter: solver.Meter})
		if p.Work = solver.Meter.Work(); err != nil {
			return p
		}
		p.cases = append(p.cases, solution)
	}
	p.Output = answer.Output(p.cases)
	wrong, err := answer.Check(truth, p.Output)
	p.Known, p.Differs = err == nil, wrong != nil
	return p
}

// Allows reports whether a program with the variant's mistake could print output.
func (p Prediction) Allows(output string) bool {
	if !p.Known {
		return true
	}
	wrong, err := answer.Check(p.cases, output)
	return err != nil || (wrong != nil) == p.inverted
}
