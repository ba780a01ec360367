package generate

import (
	"strings"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/fault"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/problem"
	"github.com/hopline/hopline/internal/solve/answer"
	"github.com/hopline/hopline/internal/solve/check"
)

// A Test is an input with its right answer.
type Test struct {
	Input    *Input
	Cases    []answer.Solution
	Expected string
}

// Solve finds the right answer, and for an input that is not large a route. It fails
// if that is too much work, or if the puzzle is at fault on this input.
func (g *Generator) Solve(in *Input) (*Test, error) {
	solver := g.solver(false)
	if len(in.Text) < heavy {
		solver = solver.WithRoute()
	}
	var scopes []*lower.Scope
	for i, c := range in.cases {
		scopes = append(scopes, &lower.Scope{Puzzle: g.puzzle, Case: int64(i + 1), Values: c.scope.Values})
	}
	test := &Test{Input: in}
	err := solver.Cases(scopes, func(s answer.Solution) { test.Cases = append(test.Cases, s) })
	if err != nil {
		return nil, err
	}
	test.Expected = answer.Output(test.Cases)
	return test, nil
}

// Work returns about what the answer cost to find, in moves tried.
func (t *Test) Work() (work int64) {
	for _, s := range t.Cases {
		work += s.Result.Work + BindingWork(s.Problem)
	}
	return work
}

// BindingWork returns about how many moves could be tried in the time that binding a problem takes.
func BindingWork(p *problem.Problem) int64 { return 500 * int64(len(p.Moves)+1) }

// Examples returns the inputs of the puzzle's examples, having checked them.
func (g *Generator) Examples() (inputs []*Input, err error) {
	for _, example := range g.puzzle.About.Examples {
		in, err := g.example(example)
		if limit.Reached(err) {
			return nil, err
		}
		if err != nil {
			return nil, g.puzzle.Fault(example.Pos,
				i18n.T("the example does not fit the puzzle: %s", "예제가 퍼즐과 맞지 않습니다: %s", fault.Brief(err)),
				i18n.T("correct the example, or remove it", "예제를 고치거나 지우세요"))
		}
		inputs = append(inputs, in)
	}
	return inputs, nil
}

func (g *Generator) example(example syntax.Example) (*Input, error) {
	in, err := g.Parse(example.Input)
	if err != nil {
		return nil, err
	}
	test, err := g.Solve(in)
	if err != nil {
		return nil, err
	}
	wrong, err := check.Output(g.solver(false).Meter(), test.Cases, example.Output)
	if wrong != nil {
		return nil, &fault.Error{Kind: fault.Puzzle, Msg: *wrong}
	}
	return in, err
}

// Parse returns a text as an input, if it is a legal one.
func (g *Generator) Parse(text string) (*Input, error) {
	scopes, err := g.solver(true).Read(strings.NewReader(text), input.Options{})
	if err != nil {
		return nil, err
	}
	return g.fromScopes(scopes)
}

func (g *Generator) fromScopes(scopes []*lower.Scope) (*Input, error) {
	var cases []*oneCase
	for _, scope := range scopes {
		c, err := g.build(func(f field) func(int, arith.Range) int64 {
			value := scope.Values[f.slot]
			return func(i int, _ arith.Range) int64 {
				if f.shape == nil {
					return f.decode(coordinates(value)[f.axis])
				}
				return f.decode(value.List.Columns[f.axis].Nth(i))
			}
		}, true)
		if err != nil {
			return nil, err
		}
		cases = append(cases, c)
	}
	return g.assemble(cases), nil
}
