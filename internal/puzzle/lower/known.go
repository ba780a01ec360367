package lower

import (
	"sync/atomic"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file finds the runs already made of a search from each cell, or for each value of a range, with
// no lock and no hashing. It is for the puzzles that ask far(a[i])[b[i]] many thousands of times.

// An answerTable has a place for every argument that a search takes. A nil one knows no answer.
type answerTable struct {
	arguments arith.Box
	cells     int64 // how many there are, and so how long the arrays of an answer are
	answers   []atomic.Pointer[Answer]
	count     atomic.Int64
}

// makeTable returns the table of the runs, which it makes the first time. It is nil if the
// arguments are no box, or so many that the table could take longer to make than a run.
func (r *Runs) makeTable(ev *Evaluator) *answerTable {
	const few, most = 1 << 10, 1 << 16
	if table := r.table.Load(); table != nil {
		return table
	}
	box, cells := r.argumentBox(ev), ev.Cells().Size()
	if box == nil || box.Size() > min(max(cells, few), most) {
		return nil
	}
	answers := limit.Make[atomic.Pointer[Answer]](ev.Meter, box.Size())
	r.table.CompareAndSwap(nil, &answerTable{arguments: box, cells: cells, answers: answers})
	return r.table.Load()
}

// of returns the answer for some arguments, or nil.
func (t *answerTable) of(arguments []int64) *Answer {
	if t == nil || !t.arguments.Has(arguments) {
		return nil
	}
	return t.answers[t.arguments.Number(arguments)].Load()
}

// add takes the answer for arguments that had none.
func (t *answerTable) add(arguments []int64, a *Answer) {
	t.answers[t.arguments.Number(arguments)].Store(a)
	t.count.Add(1)
}

func (t *answerTable) len() int64 {
	if t == nil {
		return 0
	}
	return t.count.Load()
}

func (t *answerTable) hasAll() bool { return t != nil && t.count.Load() == int64(len(t.answers)) }

// An elementOfRun is the Form of a routine that indexes a list of a search with parameters.
type elementOfRun struct {
	call call
	word syntax.Kind
	n    *expr.Expr // how many elements come before it
}

// elementOfRun makes no run. It leaves the lanes that need one to the plain walk.
func (p *program) elementOfRun(form elementOfRun, b bindings) *step {
	known := form.call.runs.table.Load()
	if known == nil || len(known.arguments) != 1 {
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
	known *answerTable
	word  syntax.Kind
	rows  []*array.Array
}

// find returns nil for a run that is not yet made, and for a list that has no value for each cell.
func (r *rowsOfRuns) find(i uint64) *array.Array {
	if a := r.known.answers[i].Load(); a != nil && int64(a.list(r.word).Len()) == r.known.cells {
		r.rows[i] = a.list(r.word).Columns[0]
	}
	return r.rows[i]
}

func (s *step) gatherFromRuns(runs *rowsOfRuns, start, position *step, n int) {
	s.defined = start.defined.and(position.defined)
	out, starts, positions := s.stored(n), start.slice(n), position.slice(n)
	least, cells := runs.known.arguments[0].Lo, uint64(runs.known.cells)
	for lane := range out {
		var row *array.Array
		if i := uint64(starts[lane] - least); i < uint64(len(runs.rows)) && uint64(positions[lane]) < cells {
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
