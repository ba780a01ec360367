// Package naive is the twin that tests compare every engine with. It follows the
// language reference word for word, in big integers and real tuples, listing every
// move of every position, and shares nothing with the engines but the syntax tree.
// It takes one clean case with few cells.
package naive

import (
	"cmp"
	"fmt"
	"math/big"
	"strings"
	"unicode/utf8"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A Node names a cell and its states, as in "[2 3] [1]".
type Node string

// NodeAt returns the name of a position.
func NodeAt(point, states []int64) Node { return Node(fmt.Sprint(point, states)) }

// A Move is one use of a rule.
type Move struct {
	Rule     int
	To       Node
	Cost     *big.Int
	deadline *big.Int // nil for none
}

// InTime reports whether the move exists for a route that has cost so much before it.
func (m Move) InTime(before *big.Int) bool {
	return m.deadline == nil || new(big.Int).Add(before, m.Cost).Cmp(m.deadline) < 0
}

// An Answer is everything that a puzzle can ask.
type Answer struct {
	Moves         map[Node][]Move
	Starts, Goals map[Node]bool
	Costs         []*big.Int // of each cell in order; nil where there is none
	Cost          *big.Int   // nil if the goal is not reached
	Ways          *big.Int
	Reached       int
	Sizes         []int64

	// BadCost says that some move has a forbidden cost, so that an engine may fail,
	// and the rest means nothing.
	BadCost bool
	// Output is what the puzzle prints, without the lines that show a route. If a
	// value that must be defined is not, Undefined is set instead.
	Output    string
	Undefined bool

	least map[Node]*big.Int
}

type interpreter struct {
	puzzle  *syntax.Puzzle
	inputs  map[int64]*value
	words   []string // of the input, still to be read
	badCost bool
}

type undefinedValue struct{}

func (in *interpreter) must(e *syntax.Expr, v vars) *value {
	result := in.eval(e, v)
	if result == nil {
		panic(undefinedValue{})
	}
	return result
}

// Solve solves a valid input.
func Solve(puzzle *syntax.Puzzle, input string) (a Answer) {
	in := &interpreter{puzzle: puzzle, inputs: map[int64]*value{}, words: strings.Fields(input)}
	defer func() {
		a.BadCost = in.badCost
		switch r := recover().(type) {
		case nil:
		case undefinedValue:
			a.Undefined = true
		default:
			panic(r)
		}
	}()
	in.read()
	a = in.search(&puzzle.Search, puzzle.To, puzzle.PrintsAny(syntax.Ways))
	a.Output = in.print(a)
	return a
}

func (in *interpreter) ranges(all []syntax.Range) (shape [][]*big.Int) {
	for _, r := range all {
		shape = append(shape, span(in.must(r.Lo, nil), in.must(r.Hi, nil)))
	}
	return shape
}

func (in *interpreter) cells() *value {
	var axes []syntax.Range
	for _, axis := range in.puzzle.Cells {
		axes = append(axes, axis.Range)
	}
	shape := in.ranges(axes)
	return &value{list: points(shape), shape: shape}
}

func (in *interpreter) read() {
	for i, step := range in.puzzle.Steps {
		slot := int64(i)
		switch step.Kind {
		case syntax.ReadValue:
			in.inputs[slot] = in.next(step.Type)
		case syntax.Let:
			in.inputs[slot] = in.must(step.Expr, nil)
		case syntax.SecondSearch:
			in.inputs[slot] = in.costArray(in.search(step.Search, nil, false))
		case syntax.ReadArray:
			in.readRows(i, 1)
		case syntax.ReadColumn:
			if i == step.Rows.First {
				in.readRows(i, step.Rows.Columns)
			}
		}
	}
}

func (in *interpreter) readRows(first, columns int) {
	shape := in.ranges(in.puzzle.Steps[first].Indexes)
	for slot := first; slot < first+columns; slot++ {
		in.inputs[int64(slot)] = &value{shape: shape}
	}
	for range points(shape) {
		for slot := first; slot < first+columns; slot++ {
			column := in.inputs[int64(slot)]
			column.list = append(column.list, in.next(in.puzzle.Steps[slot].Type))
		}
	}
}

func (in *interpreter) next(t syntax.Type) *value {
	v := &value{}
	if t.Base == syntax.Character {
		c, size := utf8.DecodeRuneInString(in.words[0])
		in.words[0] = in.words[0][size:]
		if in.words[0] == "" {
			in.words = in.words[1:]
		}
		return small(int64(c))
	}
	for _, word := range in.words[:t.Width()] {
		number, _ := new(big.Int).SetString(word, 10)
		v.tuple = append(v.tuple, number)
	}
	in.words = in.words[t.Width():]
	return v
}

func (in *interpreter) costArray(a Answer) *value {
	costs := &value{shape: in.cells().shape}
	for _, cost := range a.Costs {
		costs.list = append(costs.list, cmp.Or(integer(cost), small(-1)))
	}
	return costs
}
