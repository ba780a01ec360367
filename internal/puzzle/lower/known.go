package lower

import (
	"sync/atomic"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file finds the runs already made of a search from each cell, with no lock and no hashing, for the
// puzzles that ask far(a[i])[b[i]] many thousands of times.

// answersByCell are the answers of a search whose only parameter is any cell. A nil one knows none.
type answersByCell struct {
	cells   arith.Box
	answers []atomic.Pointer[Answer]
	count   atomic.Int64
}

// newAnswersByCell returns nil for any other search, or too many cells.
func newAnswersByCell(ev *Evaluator, search *syntax.Search) *answersByCell {
	const mostCells = 1 << 16
	if len(search.Parameters) != 1 || search.Parameters[0].Set.Kind != syntax.AllCells || ev.Cells().Size() > mostCells {
		return nil
	}
	return &answersByCell{cells: ev.Cells(), answers: limit.Make[atomic.Pointer[Answer]](ev.Meter, ev.Cells().Size())}
}

// answersByCell returns those of the runs, which it makes the first time.
func (r *Runs) answersByCell(ev *Evaluator) *answersByCell {
	if r.byCell.Load() == nil {
		r.byCell.CompareAndSwap(nil, newAnswersByCell(ev, r.step.Search))
	}
	return r.byCell.Load()
}

// of returns the answer for a point, or nil.
func (k *answersByCell) of(point []int64) *Answer {
	if k == nil || !k.cells.Has(point) {
		return nil
	}
	return k.answers[k.cells.Number(point)].Load()
}

// add takes the answer for a cell that had none.
func (k *answersByCell) add(cell []int64, a *Answer) {
	k.answers[k.cells.Number(cell)].Store(a)
	k.count.Add(1)
}

func (k *answersByCell) len() int64 {
	if k == nil {
		return 0
	}
	return k.count.Load()
}

func (k *answersByCell) hasAll() bool { return k != nil && k.count.Load() == int64(len(k.answers)) }

// An elementOfRun is the Form of a routine that indexes a list of a search with parameters.
type elementOfRun struct {
	call call
	word syntax.Kind
	n    *expr.Expr // how many elements come before it
}

// elementOfRun makes no run. It leaves the lanes that need one to the plain walk.
func (p *program) elementOfRun(form elementOfRun, b bindings) *step {
	known := form.call.runs.byCell.Load()
	if known == nil || len(known.cells) != 1 {
		return p.fail()
	}
	start := p.asInteger(p.compile(form.call.arguments.parts[0].Expr, b))
	position := p.asInteger(p.compile(form.n, b))
	type listOfRuns struct {
		runs *Runs
		word syntax.Kind
	}
	key := stepKey{op: expr.Opaque, data: listOfRuns{form.call.runs, form.word}, a: start, b: position}
	return p.once(key, func(s *step) {
		s.values = smallValues
		rows := &rowsOfRuns{known: known, word: form.word, rows: make([]*array.Array, len(known.answers))}
		s.run = func(n int) { s.gatherFromRuns(rows, start, position, n) }
	})
}

// smallValues leave room for sums. A lane with any other is left to the plain walk.
var smallValues = arith.Range{Lo: -1 << 40, Hi: 1 << 40}

// rowsOfRuns are one array of each run, as far as one program has found them.
type rowsOfRuns struct {
	known *answersByCell
	word  syntax.Kind
	rows  []*array.Array
}

// find returns nil for a run that is not yet made, and for a list that has no value for each cell.
func (r *rowsOfRuns) find(i uint64) *array.Array {
	if a := r.known.answers[i].Load(); a != nil && a.list(r.word).Len() == len(r.rows) {
		r.rows[i] = a.list(r.word).Columns[0]
	}
	return r.rows[i]
}

func (s *step) gatherFromRuns(runs *rowsOfRuns, start, position *step, n int) {
	s.defined = start.defined.and(position.defined)
	out, starts, positions := s.stored(n), start.slice(n), position.slice(n)
	firstCell, cells := runs.known.cells[0].Lo, uint64(len(runs.rows))
	for lane := range out {
		var row *array.Array
		if i := uint64(starts[lane] - firstCell); i < cells && uint64(positions[lane]) < cells {
			if row = runs.rows[i]; row == nil {
				row = runs.find(i)
			}
		}
		if row != nil {
			out[lane] = row.At(row.First + positions[lane])
		}
		if row == nil || !smallValues.Has(out[lane]) {
			s.defined = s.defined.without(lane)
		}
	}
}
