package solve

import (
	"math"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/puzzle/input"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/engine"
	"github.com/hopline/hopline/internal/solve/answer"
)

// longArray is the length from which an array is worth not keeping. Tests lower it.
var longArray = int64(1 << 16)

// A streamer reads an input, and feeds its last array straight to an engine if one
// can take it that way. The answer still waits until the whole input has proved valid.
type streamer struct {
	*input.Reader
	solver *Solver
	scope  *lower.Scope // the case being read

	bound  answer.Case
	stream *engine.Stream // nil if the array was kept
}

// mayStream reports whether the input ends with an array that nothing looks at but
// the range of the only move, once.
func (s *Solver) mayStream() bool {
	p := s.puzzle
	wantsOnlyCost := !s.options.Route && s.options.Engine == ""
	isPlainLine := p.Cases == nil && p.States == nil && p.To != nil && !p.IsGrid() && p.Objective == syntax.LeastSum
	hasOneRange := len(p.Moves) == 1 && len(p.Moves[0].Loops) == 1
	if !wantsOnlyCost || !isPlainLine || !hasOneRange || len(p.Steps) == 0 {
		return false
	}
	last := len(p.Steps) - 1
	step := p.Steps[last]
	isNumbers := step.Kind == syntax.ReadArray && len(step.Indexes) == 1 && step.Type.Charset == ""
	return isNumbers && mentions(p, last) == 1 && readsByCell(p.Moves[0].Loops[0].Set, last)
}

// mentions counts the uses of an input in the search and the output of a puzzle with one move.
func mentions(p *syntax.Puzzle, slot int) (count int) {
	exprs := append(p.Moves[0].Exprs(), p.From.Expr, p.To.Expr, p.Within, p.Cells[0].Lo, p.Cells[0].Hi)
	for _, line := range append([]syntax.Line{p.Else}, p.Prints...) {
		exprs = append(exprs, line.If)
		exprs = append(exprs, line.Items...)
	}
	for _, e := range exprs {
		for node := range e.Walk {
			if node.Kind == syntax.Input && int(node.Val) == slot {
				count++
			}
		}
	}
	return count
}

// readsByCell reports whether an expression has an element of an array that is picked by x, as a[x] is.
func readsByCell(e *syntax.Expr, slot int) bool {
	for node := range e.Walk {
		isElement := node.Kind == syntax.Element && node.Args[0].Mentions(syntax.Input, int64(slot))
		if isElement && node.Args[1].Uses(syntax.Here) && !node.Uses(syntax.If, syntax.Comprehension) {
			return true
		}
	}
	return false
}

func (st *streamer) Array(f input.Field, shape arith.Box) (*array.Array, error) {
	if f.Slot != len(st.scope.Values)-1 || shape.Size() < longArray || shape.Size() > math.MaxInt {
		return st.Reader.Array(f, shape)
	}
	standIn := &array.Array{Absent: int(shape.Size()), Values: arith.Range{Lo: f.Bounds.Lo, Hi: math.MaxInt64}}
	st.scope.Values[f.Slot].List = lower.ArrayOf(standIn, shape)
	var err error
	st.bound, err = st.solver.Bind(st.scope)
	if err != nil { // a fault in the input, if there is one, is reported first
		return st.Reader.Array(f, shape)
	}
	stream := engine.NewStream(st.bound.Ask(st.solver.meter), standIn)
	if stream == nil {
		return st.Reader.Array(f, shape)
	}
	kept, err := st.Stream(f, shape, func(b input.Batch) {
		engine.Feed(stream, b.Narrow, b.Extent.Hi)
		engine.Feed(stream, b.Wide, b.Extent.Hi)
	})
	if kept != nil {
		return kept, err
	}
	st.stream = stream
	return standIn, err
}

func (st *streamer) solution() (answer.Solution, error) {
	result, err := st.stream.Result()
	if err != nil {
		return answer.Solution{}, err
	}
	return st.solver.conclude(st.bound, result)
}
