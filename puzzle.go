package hopline

import (
	"context"
	"io"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
	"github.com/hopline/hopline/internal/solve/check"
)

// A Puzzle is a parsed description of an input, its moves and a question. It is
// immutable, so any number of goroutines may solve it at once.
type Puzzle struct{ tree *syntax.Puzzle }

// Parse parses a puzzle. An error is a *PuzzleError, which gives name, the line
// and the column of the fault, and what to write instead.
//
// The library never runs a program. So a puzzle with a reference line parses, and
// its inputs can be validated, but solving it is a *PuzzleError that says so.
func Parse(name string, src []byte) (*Puzzle, error) {
	tree, err := syntax.Parse(name, src)
	if err == nil && tree.Reference == nil {
		err = tree.CheckRules()
	}
	return wrap(tree, err)
}

// Builtin returns a puzzle of the catalogue, by its name, such as "frog", or
// its number, such as "1326", or its title.
func Builtin(name string) (*Puzzle, error) { return wrap(catalog.Find(name)) }

// Builtins returns the names in the catalogue, in order.
func Builtins() []string { return catalog.Names() }

func wrap(tree *syntax.Puzzle, err error) (*Puzzle, error) {
	if err != nil {
		return nil, publicError(err)
	}
	return &Puzzle{tree}, nil
}

// String returns the puzzle's source.
func (p *Puzzle) String() string { return p.tree.Source }

// Options adjust a search. A nil *Options is the zero value. Time is limited by
// the context.
type Options struct {
	// Route asks for a route, and not only its cost.
	Route bool
	// Engine names the algorithm; see docs/algorithms.md. If it is empty, the
	// planner picks the fastest that applies.
	Engine string
	// Strict refuses input that passes the puzzle's size limits or breaks a
	// require line.
	Strict bool
	// MaxMemory is the most bytes to hold for input, search and answer. If it is
	// 0, that is 2 GiB, or 1 GiB on a 32-bit system.
	MaxMemory int64
	// MaxWork is the most Result.Work to do. If it is 0, there is no limit.
	MaxWork int64
}

func (o *Options) orZero() Options {
	if o == nil {
		return Options{}
	}
	return *o
}

func (o Options) budget() limit.Budget { return limit.Budget{Memory: o.MaxMemory, Work: o.MaxWork} }

func (p *Puzzle) solver(ctx context.Context, o Options) *solve.Solver {
	return solve.New(ctx, p.tree, solve.Options{Budget: o.budget(), Engine: o.Engine, Route: o.Route, Strict: o.Strict})
}

// Solve reads a whole input, as clean or as pasted, and returns a result for
// each of its cases: one, unless the puzzle has a cases line. On an error it
// returns no results. A Read that blocks is not interrupted by ctx.
func (p *Puzzle) Solve(ctx context.Context, in io.Reader, options *Options) ([]Result, error) {
	s := p.solver(ctx, options.orZero())
	var results []Result
	err := s.Each(in, input.Options{}, func(one answer.Solution) {
		results = limit.Append(s.Meter(), results, newResult(s.Meter(), one, one.Problem.Label))
	})
	if err != nil {
		return nil, publicError(err)
	}
	return results, nil
}

// Values are the input of one case, by the names in the puzzle's read lines.
//
// An integer is of any integer type. An array, a column or a point is a slice of
// those, and a grid a slice of slices. A row of characters is a string. An integer
// that only gives a length of an array read after it may be left out.
type Values map[string]any

// SolveValues solves one case.
func (p *Puzzle) SolveValues(ctx context.Context, values Values, options *Options) (Result, error) {
	s := p.solver(ctx, options.orZero())
	solution, err := s.Values(values)
	if err != nil {
		return failed(err)
	}
	return resultOf(s.Meter(), solution, solution.Problem.Label)
}

// Validate returns nil if a whole input can be read, is within the puzzle's size limits, and keeps
// its promises. It needs no answers, so it also suits a puzzle with a reference line.
func (p *Puzzle) Validate(ctx context.Context, in io.Reader, options *Options) error {
	strict := options.orZero()
	strict.Strict = true
	s := p.solver(ctx, strict)
	cases, err := s.Validate(in, input.Options{})
	if err == nil && p.tree.PromisesGoal != nil {
		err = s.Cases(cases, func(answer.Solution) {})
	}
	return publicError(err)
}

// A Verdict says whether an output is right.
type Verdict struct {
	Right  bool
	Reason string // why it is not
}

// Check judges an output as the answer to a whole input. It compares tokens, and
// accepts any least-cost route. An error means that it could not tell.
func (p *Puzzle) Check(ctx context.Context, in io.Reader, output string, options *Options) (Verdict, error) {
	s := p.solver(ctx, options.orZero())
	cases, err := s.All(in)
	if err != nil {
		return Verdict{}, publicError(err)
	}
	wrong, err := check.Output(s.Meter(), cases, output)
	if wrong != nil {
		return Verdict{Reason: wrong.String()}, nil
	}
	return Verdict{Right: err == nil}, publicError(err)
}
