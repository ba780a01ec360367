// Package naive is the slow, plain solver that tests compare every engine with. It follows
// the language reference word for word, in big integers and real tuples, and shares nothing
// with the engines but the syntax tree.
//
// It lists every move of every position, and runs Bellman-Ford on them, which takes up to
// positions times moves steps. So it takes one clean case with few cells.
package naive

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A Node names a cell and its states, as in "[2 3] [1]".
type Node string

// NodeAt returns the name of a position.
func NodeAt(point, states []int64) Node { return Node(fmt.Sprint(point, states)) }

// A Move is one use of a rule: an edge of the graph.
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
	Ways          *big.Int   // nil unless they are printed and the goal is reached
	Reached       int        // cells
	Sizes         []int64    // of the regions
	Endless       bool       // a cycle improves the cost for ever, and the costs mean nothing
	Broken        bool       // some promise is false or undefined

	Hazards
	// Output is what the puzzle prints, without the lines that show a route. If a
	// value that must be defined is not, Undefined is set instead.
	Output    string
	Undefined bool

	objective syntax.Objective
	best      map[Node]*big.Int // of each node that is reached
	region    []int64           // of each cell in order
}

// Hazards are the faults that an engine reports if it meets them. It need not meet them, and then its
// answer is that of the puzzle without the faulty moves.
type Hazards struct {
	BadCost   bool // some move has a forbidden cost
	HugeRange bool // some range has an end beyond 64 bits
	HugeCost  bool // so is some cost of a named search
	HugeValue bool // so is some other value, which a list or a `let` could not hold
	BadSearch bool // some run of a named search has an end outside the cells, or no best cost
}

// An interpreter runs one puzzle on one input.
type interpreter struct {
	puzzle *syntax.Puzzle
	inputs map[int64]*value // by slot
	words  []string         // of the input, still to be read
	met    Hazards
	broken bool

	parameters map[int64]*value // of the searches that are running, by their IDs
	runs       map[string]vars  // the words of those that have
}

var errUndefined = errors.New("a value that must be defined is not")

// Solve solves a valid input.
func Solve(puzzle *syntax.Puzzle, input string) Answer {
	in := &interpreter{puzzle: puzzle, inputs: map[int64]*value{}, words: strings.Fields(input)}
	in.parameters = map[int64]*value{}
	in.runs = map[string]vars{}
	a, err := in.solve()
	a.Broken = in.broken
	a.Hazards = in.met
	a.Undefined = err != nil
	return a
}

func (in *interpreter) solve() (Answer, error) {
	if err := in.read(); err != nil {
		return Answer{}, err
	}
	a, err := in.search(&in.puzzle.Search, in.puzzle.PrintsAny(syntax.Ways))
	if err != nil {
		return Answer{}, err
	}
	a.Output, err = in.print(a)
	return a, err
}
