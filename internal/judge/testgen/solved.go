package testgen

import (
	"strings"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
)

// A Test is an input with its right answer.
type Test struct {
	Input    *Input
	Cases    []answer.Solution
	Expected string
}

// Solve finds the right answer, and a route. It fails if that is too much work,
// or if the puzzle is at fault on this input.
func (g *Generator) Solve(in *Input) (*Test, error) {
	solver := solve.New(g.ctx, g.puzzle, limit.Budget{Work: maxWork, Memory: limit.DefaultMemory / 4})
	solver.Route = true
	cases, err := solver.Text(in.Text)
	if err != nil {
		return nil, err
	}
	return &Test{in, cases, answer.Output(cases)}, nil
}

// Examples returns the inputs of the puzzle's examples, having checked them.
func (g *Generator) Examples() ([]*Input, error) {
	var inputs []*Input
	for _, example := range g.puzzle.About.Examples {
		in, why := g.example(example)
		if why != "" {
			return nil, g.puzzle.Fault(example.Pos, "correct the example, or remove it", "the example does not fit the puzzle: %s", why)
		}
		inputs = append(inputs, in)
	}
	return inputs, nil
}

func (g *Generator) example(example syntax.Example) (in *Input, whyNot string) {
	solver := solve.New(g.ctx, g.puzzle, limit.Budget{Work: maxWork})
	solver.Strict = true
	cases, err := solver.Text(example.Input)
	if err != nil {
		firstLine, _, _ := strings.Cut(err.Error(), "\n")
		return nil, firstLine
	}
	if wrong, _ := answer.Check(cases, example.Output); wrong != nil {
		return nil, wrong.En
	}
	in, _, err = g.build(func(s spot, i int) int64 {
		if s.slot == countSlot {
			return int64(len(cases))
		}
		v := cases[s.caseIndex].Problem.Values[s.slot]
		if s.isArray {
			return v.Array.At(s.indexes.Lo + int64(i))
		}
		return v.Int
	})
	if err != nil {
		return nil, err.Error()
	}
	return in, ""
}

// Work returns what the answer cost to find.
func (t *Test) Work() (work int64) {
	for _, s := range t.Cases {
		work += s.Result.Work
	}
	return work
}
