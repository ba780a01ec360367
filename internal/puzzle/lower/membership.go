package lower

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file lowers `in`, count and find. On a stored list each is a look-up in a
// table that is built once, however often a search asks. A literal needs only one scan.

// scannedPerTick is how many elements a scan passes in about the time of one move.
const scannedPerTick = 16

func (ev *Evaluator) member(list *syntax.Expr, value operand) *expr.Expr {
	switch {
	case list.Kind == syntax.Span:
		return inRange(value.parts[0], ev.Lower(list.Args[0]), ev.Lower(list.Args[1]))
	case list.Kind == syntax.AllCells:
		return inside(value.parts, ev.Cells())
	case list.Kind == syntax.List && varies(list, nil):
		return anyOf(ev.comparisons(list, value))
	}
	return expr.Binary(expr.Ne, ev.count(list, value), expr.Literal(0))
}

func (ev *Evaluator) comparisons(list *syntax.Expr, value operand) (tests []*expr.Expr) {
	for _, element := range ev.elements(list) {
		tests = append(tests, ev.equal(value, element))
	}
	return tests
}

func (ev *Evaluator) count(list *syntax.Expr, value operand) *expr.Expr {
	if stored := ev.stored(list); stored != nil {
		if v, ok := value.constant(); ok {
			ev.Meter.Tick(stored.Len() / scannedPerTick)
			return expr.Literal(stored.Columns[0].Count(v))
		}
		if count := ev.lookUp(stored, value, counts); count != nil {
			return count
		}
	}
	matches := func(element operand) *expr.Expr { return ev.equal(value, element) }
	return ev.strictIn(ev.reduce(list, ev.view(list).mapped(matches), expr.Add), value.parts)
}

var notFound = i18n.T("`find` finds no such value", "`find`가 그런 값을 찾지 못했습니다")

func (ev *Evaluator) find(e *syntax.Expr) operand {
	source := e.Args[0]
	value := ev.lower(e.Args[1])
	found := func(rank *expr.Expr, shape arith.Box) operand { // rank is from 1, or 0 if there is none
		return operand{parts: Unpack(expr.Guarded(plus(rank, -1), rank, &notFound), shape)}
	}
	if varies(source, nil) {
		return found(ev.rankInWhole(ev.whole(source), value), ev.shapeOfVarying(source))
	}
	list, undefined := ev.indexable(source)
	if list == nil {
		return repeated(undefined, e.Type)
	}
	if v, ok := value.constant(); ok {
		ev.Meter.Tick(list.Len() / scannedPerTick)
		return found(expr.Literal(int64(list.Columns[0].Find(v))+1), list.Shape)
	}
	rank := ev.lookUp(ev.stored(source), value, ranks)
	if rank == nil {
		rank = ev.rankInWhole(ev.whole(source), value)
	}
	return found(rank, list.Shape)
}

// A tableKind says what a table holds for each value of a list.
type tableKind uint8

const (
	counts tableKind = iota // how often it occurs
	ranks                   // where it first does, from 1
)

type tableKey struct {
	list   *List
	kind   tableKind
	byCell bool // points are numbered as cells, and not within their bounding box
}

// lookUp returns what a table of a list holds for a value. It returns nil if the
// list's points cannot be numbered.
func (ev *Evaluator) lookUp(list *List, value operand, kind tableKind) *expr.Expr {
	box := boundingBox(list)
	key := value.parts[0]
	isPoint := len(value.parts) > 1
	byCell := isPoint && value.cell != nil
	switch {
	case byCell:
		box = ev.cells
		key = value.cell
	case isPoint && box.Size() > MaxNodes:
		return nil
	case isPoint:
		key = numberIfInside(value.parts, box)
	}
	id := tableKey{list: list, kind: kind, byCell: byCell}
	if ev.tables[id] == nil {
		if ev.tables == nil {
			ev.tables = map[tableKey]*expr.Table{}
		}
		ev.tables[id] = ev.newTable(list, slices.Clone(box), kind)
	}
	return expr.TableAt(ev.tables[id], key)
}

func (ev *Evaluator) newTable(list *List, box arith.Box, kind tableKind) *expr.Table {
	table := expr.NewTable(ev.Meter, Numbers(box), int64(list.Len()))
	ev.Meter.Tick(list.Len())
	for i := range list.Len() {
		t := list.nth(i)
		if !box.Has(t[:]) {
			continue
		}
		key := t[0]
		if len(box) > 1 {
			key = box.Number(t[:])
		}
		switch known := table.At(key); {
		case kind == counts:
			table.Set(key, known+1)
		case known == 0:
			table.Set(key, int64(i)+1)
		}
	}
	return table
}
