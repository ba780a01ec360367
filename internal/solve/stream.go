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
	p, last := s.Puzzle, len(s.Puzzle.Steps)-1
	if p.Cases != nil || s.Route || s.Engine != "" || len(p.Moves) != 1 || p.To == nil || p.States != nil || last < 0 {
		return false
	}
	step, m := p.Steps[last], p.Moves[0]
	if step.Kind != syntax.ReadArray || len(step.Indexes) != 1 || step.Type.Charset != "" || len(m.Loops) != 1 {
		return false
	}
	others := append(m.Exprs(), p.From.Expr, p.To.Expr, p.Within, p.Cells[0].Lo, p.Cells[0].Hi)
	for _, line := range append([]syntax.Line{p.Else}, p.Prints...) {
		others = append(append(others, line.If), line.Items...)
	}
	mentions, byCell := 0, 0
	for _, e := range others {
		for n := range e.Walk {
			mentions += int(arith.Truth(n.Kind == syntax.Input && int(n.Val) == last))
		}
	}
	for n := range m.Loops[0].Set.Walk {
		isElement := n.Kind == syntax.Element && n.Args[0].Mentions(syntax.Input, int64(last))
		byCell += int(arith.Truth(isElement && n.Args[1].Uses(syntax.Here) && !n.Uses(syntax.If, syntax.Comprehension)))
	}
	return mentions == 1 && byCell == 1 && !p.IsGrid()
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
	stream := engine.NewStream(st.bound.Ask(st.solver.Meter), standIn)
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
