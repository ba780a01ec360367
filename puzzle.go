package hopline

import (
	"context"
	"io"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/catalog"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/solve/answer"
)

// A Puzzle is a parsed description of an input, its moves and a question. It is
// immutable, so any number of goroutines may solve it at once.
type Puzzle struct{ tree *syntax.Puzzle }

// Parse parses a puzzle. An error gives name, the line and the column of the
// fault, and what to write instead.
func Parse(name string, src []byte) (*Puzzle, error) { return wrap(syntax.Parse(name, src)) }

// Builtin returns a puzzle of the catalogue, by its name, such as "frog", or
// its number, such as "1326".
func Builtin(name string) (*Puzzle, error) { return wrap(catalog.Find(name)) }

// Builtins returns the names in the catalogue, in order.
func Builtins() []string { return catalog.Names() }

func wrap(tree *syntax.Puzzle, err error) (*Puzzle, error) {
	if err != nil {
		return nil, err
	}
	return &Puzzle{tree}, nil
}

// String returns the puzzle's source.
func (p *Puzzle) String() string { return p.tree.Source }

// Options adjust a search. A nil *Options is the zero value. Time is limited by
// the context.
type Options struct {
	// Route asks for Result.Route.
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
	s := solve.New(ctx, p.tree, o.budget())
	s.Engine, s.Route, s.Strict = o.Engine, o.Route, o.Strict
	return s
}

// Solve reads a whole input, as clean or as pasted, and returns a result for
// each of its cases: one, unless the puzzle has a cases line. On an error it
// returns no results. A Read that blocks is not interrupted by ctx.
func (p *Puzzle) Solve(ctx context.Context, in io.Reader, options *Options) ([]Result, error) {
	s := p.solver(ctx, options.orZero())
	var results []Result
	err := s.Each(in, input.Options{}, func(one answer.Solution) {
		results = limit.Append(s.Meter, results, puzzleResult(one))
	})
	if err != nil {
		return nil, budgetError(err)
	}
	return results, nil
}

// Values are the input of one case, by the names in the puzzle's read lines.
// Each is an int, an int64, a []int or a []int64. An integer that only gives
// the length of the array read after it may be left out.
type Values map[string]any

// SolveValues solves one case.
func (p *Puzzle) SolveValues(ctx context.Context, values Values, options *Options) (Result, error) {
	s := p.solver(ctx, options.orZero())
	return withinBudget(func() (Result, error) {
		if err := engine.CheckName(s.Engine); err != nil {
			return Result{}, err
		}
		scope, err := s.Named(values)
		if err != nil {
			return Result{}, err
		}
		solution, err := s.Solve(scope)
		if err != nil {
			return Result{}, err
		}
		return puzzleResult(solution), nil
	})
}
