package problem

import (
	"strconv"
	"strings"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/i18n"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A Space packs positions into integers, and takes them apart again. A node is a cell
// with a value for each state, and the nodes of a cell are consecutive. Without states a
// node is its cell, and on a line a cell is its position.
type Space struct {
	Axes       arith.Box
	States     arith.Box // nil if there are none
	StateNames []string
	Cells      arith.Range // their numbers
	Nodes      arith.Range

	FirstState int64 // the number in States of every start's state
	perCell    int64
}

func newSpace(ev *lower.Evaluator, search *syntax.Search) (Space, error) {
	s := Space{Axes: ev.Cells(), perCell: 1}
	s.Cells = lower.Numbers(s.Axes)
	s.Nodes = s.Cells
	var first []int64
	for _, state := range search.States {
		values := ev.Range(state.Range)
		start := ev.Int(state.Start)
		if !values.Has(start) {
			return Space{}, ev.Puzzle.Fault(state.Start.Pos,
				i18n.T("%s starts at %d, outside its range %v", "%s의 처음 값(%d)이 범위(%v) 밖입니다", state.Name, start, values),
				i18n.T("widen the range", "범위를 넓히세요"))
		}
		first = append(first, start)
		s.States = append(s.States, values)
		s.StateNames = append(s.StateNames, state.Name)
		nodes := append(arith.Box{s.Cells}, s.States...).Size()
		if nodes > lower.MaxNodes {
			return Space{}, ev.Puzzle.Fault(state.Lo.Pos,
				i18n.T("the cells times the states are more than 2^62", "칸 수와 상태 수의 곱이 2^62를 넘습니다"),
				i18n.T("narrow the cells, or the range of a state", "칸이나 상태의 범위를 줄이세요"))
		}
		s.Nodes = arith.Range{Hi: nodes - 1}
		s.perCell = s.States.Size()
	}
	s.FirstState = s.States.Number(first)
	return s, nil
}

// IsLine reports whether a node is just an integer position.
func (s *Space) IsLine() bool { return len(s.Axes) == 1 && s.States == nil }

// StatesPerCell returns how many nodes a cell has.
func (s *Space) StatesPerCell() int64 { return s.perCell }

// Node returns the node for a cell and the number of a state.
func (s *Space) Node(cell, state int64) int64 {
	if s.States == nil {
		return cell
	}
	return (cell-s.Cells.Lo)*s.perCell + state
}

// Cell returns the cell of a node.
func (s *Space) Cell(node int64) int64 {
	if s.States == nil {
		return node
	}
	return s.Cells.Lo + node/s.perCell
}

// State returns the number in States of a node's state.
func (s *Space) State(node int64) int64 { return node % s.perCell }

// Point returns the coordinates of a cell.
func (s *Space) Point(cell int64) []int64 {
	if len(s.Axes) == 1 {
		return []int64{cell}
	}
	return s.Axes.Point(cell)
}

// CellAt returns the cell at some coordinates, if there is one.
func (s *Space) CellAt(point []int64) (int64, bool) {
	if len(s.Axes) == 1 {
		return point[0], s.Axes.Has(point)
	}
	return s.Axes.Number(point), s.Axes.Has(point)
}

// StateValues returns the value of each state at a node.
func (s *Space) StateValues(node int64) []int64 { return s.States.Point(s.State(node)) }

// FormatPoint writes a position as 5, or as (2, 3).
func FormatPoint(point []int64) string {
	var parts []string
	for _, v := range point {
		parts = append(parts, strconv.FormatInt(v, 10))
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return "(" + strings.Join(parts, ", ") + ")"
}

// FormatCell writes a cell as its position.
func (s *Space) FormatCell(cell int64) string { return FormatPoint(s.Point(cell)) }

// FormatState writes the states at a node, as in "broken 1, night 0".
func (s *Space) FormatState(node int64) string {
	var parts []string
	for i, v := range s.StateValues(node) {
		parts = append(parts, s.StateNames[i]+" "+strconv.FormatInt(v, 10))
	}
	return strings.Join(parts, ", ")
}

// Format writes a node, as in "(2, 3), broken 1".
func (s *Space) Format(node int64) string {
	if s.States == nil {
		return s.FormatCell(node)
	}
	return s.FormatCell(s.Cell(node)) + ", " + s.FormatState(node)
}

// NamedStates returns the states at a node by their names, or nil if there are none.
func (s *Space) NamedStates(node int64) map[string]int64 {
	if s.States == nil {
		return nil
	}
	named := map[string]int64{}
	for i, v := range s.StateValues(node) {
		named[s.StateNames[i]] = v
	}
	return named
}
