package lower

import (
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// This file lowers `in`, count and find. On a stored list each is a look-up in a
// table that is built once, however often a search asks.

func (ev *Evaluator) member(list *syntax.Expr, value operand) *expr.Expr {
	switch {
	case list.Kind == syntax.Span:
		return inRange(value.parts[0], ev.Lower(list.Args[0]), ev.Lower(list.Args[1]))
	case list.Kind == syntax.AllCells:
		return inside(value.parts, ev.Cells())
	case list.Kind == syntax.List && varies(list, nil):
		return foldAll(expr.Max, ev.comparisons(list, value))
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
		if len(value.parts) == 1 && value.parts[0].Op == expr.Num {
			ev.Meter.Tick(stored.Len() / 16)
			return expr.Literal(stored.Columns[0].Count(value.parts[0].Val))
		}
		if count := ev.lookUp(stored, value, false); count != nil {
			return count
		}
	}
	matches := func(element operand) *expr.Expr { return ev.equal(value, element) }
	return ev.needing(ev.reduce(list, ev.view(list).mapped(matches), expr.Add), value.parts)
}

var notFound = i18n.T("`find` finds no such value", "`find`가 그런 값을 찾지 못했습니다")

func (ev *Evaluator) find(e *syntax.Expr) operand {
	list, value := ev.List(e.Args[0]), ev.lower(e.Args[1])
	var rank *expr.Expr // from 1, or 0 if there is none
	if len(value.parts) == 1 && value.parts[0].Op == expr.Num {
		ev.Meter.Tick(list.Len() / 16)
		rank = expr.Literal(int64(list.Columns[0].Find(value.parts[0].Val)) + 1)
	} else {
		rank = ev.lookUp(list, value, true)
	}
	if rank == nil {
		ev.fail(e.Pos, i18n.T("the points are too far apart to search", "점들이 너무 멀리 떨어져 있어 찾을 수 없습니다"),
			i18n.T("narrow their bounds", "좌표의 범위를 줄이세요"))
	}
	return operand{parts: Unpack(expr.Guarded(plus(rank, -1), rank, &notFound), list.Shape)}
}

type tableKey struct {
	list          *List
	byCell, ranks bool
}

// lookUp returns how often a list holds a value or, for ranks, where it first
// does, from 1. It returns nil if the list's points cannot be numbered.
func (ev *Evaluator) lookUp(list *List, value operand, ranks bool) *expr.Expr {
	box, key := boundingBox(list), value.parts[0]
	isPoint := len(value.parts) > 1
	byCell := isPoint && value.cell != nil
	switch {
	case byCell:
		box, key = ev.cells, value.cell
	case isPoint && box.Size() > MaxNodes:
		return nil
	case isPoint:
		key = expr.Choose(inside(value.parts, box), Pack(value.parts, box), expr.Literal(-1))
	}
	id := tableKey{list, byCell, ranks}
	if ev.tables[id] == nil {
		if ev.tables == nil {
			ev.tables = map[tableKey]*expr.Table{}
		}
		ev.tables[id] = ev.newTable(list, slices.Clone(box), ranks)
	}
	return expr.TableAt(ev.tables[id], key)
}

func (ev *Evaluator) newTable(list *List, box arith.Box, ranks bool) *expr.Table {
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
		case !ranks:
			table.Set(key, known+1)
		case known == 0:
			table.Set(key, int64(i)+1)
		}
	}
	return table
}
