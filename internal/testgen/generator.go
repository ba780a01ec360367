package testgen

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/hopline/hopline/internal/answer"
	"github.com/hopline/hopline/internal/arith"
	"github.com/hopline/hopline/internal/array"
	"github.com/hopline/hopline/internal/input"
	"github.com/hopline/hopline/internal/limit"
	"github.com/hopline/hopline/internal/solve"
	"github.com/hopline/hopline/internal/syntax"
	"github.com/hopline/hopline/internal/values"
)

const (
	// MaxValues is the most values in an input, whatever the puzzle allows: about
	// the most that a judge's test has.
	MaxValues = 2_000_000
	// maxWork is the most work for one right answer, some seconds. It is counted
	// in moves and not in time, so that the same inputs are left out everywhere.
	maxWork = 200_000_000
)

// A Generator makes the inputs of one puzzle. Apart from Solve, it belongs to
// one goroutine.
type Generator struct {
	ctx    context.Context
	puzzle *syntax.Puzzle
	seed   uint64
	slots  map[string]int
	sizes  map[int]bool // the integers that set an array's length
	tiny   enumerator
}

// New returns a Generator whose sequences end when ctx does.
func New(ctx context.Context, puzzle *syntax.Puzzle, seed uint64) *Generator {
	g := &Generator{ctx: ctx, puzzle: puzzle, seed: seed, slots: map[string]int{values.CountName: countSlot}, sizes: map[int]bool{}}
	for slot, step := range puzzle.Steps {
		g.slots[step.Name] = slot
		for _, size := range g.readsIn(step.Indexes.Lo, step.Indexes.Hi) {
			g.sizes[size] = true
		}
	}
	g.tiny.waiting = nodes{{}}
	return g
}

// readsIn returns the slots of the input values that expressions depend on.
func (g *Generator) readsIn(exprs ...*syntax.Expr) (reads []int) {
	seen := map[int]bool{}
	for ; len(exprs) > 0; exprs = exprs[1:] {
		for e := range exprs[0].Walk {
			slot := int(e.Val)
			if e.Op != syntax.Input && e.Op != syntax.Index || seen[slot] {
				continue
			}
			if seen[slot] = true; g.puzzle.Steps[slot].IsRead() {
				reads = append(reads, slot)
			} else {
				exprs = append(exprs, g.puzzle.Steps[slot].Expr)
			}
		}
	}
	return reads
}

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

// A chooser picks value i of a spot. What it picks is then moved into bounds.
type chooser func(s spot, i int) int64

var (
	errTooLong = errors.New("the input would have too many values")
	errNoValue = errors.New("a value's bounds are empty")
)

// build runs the puzzle's read lines against a chooser. Even if the result is
// not legal, it returns the reads that were made.
func (g *Generator) build(choose chooser) (*Input, []read, error) {
	src := &source{g: g, choose: choose, meter: limit.NewMeter(g.ctx, limit.Budget{})}
	loader := values.Loader{Puzzle: g.puzzle, Meter: src.meter, Strict: true}
	var err error
	if aborted := limit.Try(func() { _, err = loader.All(src) }); aborted != nil {
		err = aborted
	}
	if err != nil {
		return nil, src.reads, err
	}
	return g.newInput(src.reads), src.reads, nil
}

// A source is a values.Source that chooses, and records what it chose.
type source struct {
	g      *Generator
	choose chooser
	meter  *limit.Meter
	reads  []read
	total  int64
}

func (src *source) fill(f input.Field, indexes arith.Range, isArray bool) ([]int64, error) {
	s := spot{slot: src.g.slots[f.Name], bounds: f.Bounds, indexes: indexes, isArray: isArray}
	if s.slot == countSlot {
		s.caseIndex = -1
	} else if n := len(src.reads); n > 0 {
		last := src.reads[n-1]
		if s.caseIndex = last.caseIndex; last.slot == countSlot || last.slot >= s.slot {
			s.caseIndex++
		}
	}
	switch {
	case indexes.Size() > MaxValues-src.total:
		return nil, errTooLong
	case f.Bounds.Empty() && !indexes.Empty():
		return nil, errNoValue
	}
	chosen := make([]int64, s.length())
	for i := range chosen {
		chosen[i] = f.Bounds.Clamp(src.choose(s, i))
	}
	src.reads, src.total = append(src.reads, read{s, chosen}), src.total+int64(max(len(chosen), 1))
	return chosen, nil
}

func (src *source) Int(f input.Field) (int64, error) {
	chosen, err := src.fill(f, arith.Point(0), false)
	if err != nil {
		return 0, err
	}
	return chosen[0], nil
}

func (src *source) Array(f input.Field, indexes arith.Range) (*array.Array, error) {
	chosen, err := src.fill(f, indexes, true)
	return array.Of(src.meter, indexes.Lo, chosen), err
}

func (src *source) ListLength(string) (int64, bool, error) { return 0, false, nil }

// replaying returns a chooser that repeats reads, and picks the simplest value
// where they have none.
func replaying(reads []read) chooser {
	return func(s spot, i int) int64 {
		at, found := slices.BinarySearchFunc(reads, s, func(r read, s spot) int {
			if r.caseIndex != s.caseIndex {
				return r.caseIndex - s.caseIndex
			}
			return r.slot - s.slot
		})
		if !found || i >= len(reads[at].values) {
			return 0
		}
		return reads[at].values[i]
	}
}

// Work returns what the answer cost to find.
func (t *Test) Work() (work int64) {
	for _, s := range t.Cases {
		work += s.Result.Work
	}
	return work
}
