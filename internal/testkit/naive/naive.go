// Package naive is the twin that tests compare every engine with. It follows
// the language reference word for word, in big integers, listing every move of
// every cell, and shares nothing with the engines but the syntax tree. It takes
// one clean case with few cells.
package naive

import (
	"math/big"
	"strings"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A Move is one use of a rule.
type Move struct {
	Rule int
	To   int64
	Cost *big.Int
}

// An Answer is everything that a puzzle can ask.
type Answer struct {
	Cells         []int64
	Moves         map[int64][]Move
	Starts, Goals map[int64]bool
	Costs         map[int64]*big.Int // of the cells reached
	Cost          *big.Int           // nil if no goal is reached
	Ways          *big.Int           // if the puzzle prints it
	// BadCost says that some move has a forbidden cost, so that an engine may
	// fail, and the rest means nothing.
	BadCost bool
}

type interpreter struct {
	puzzle *syntax.Puzzle
	ints   map[int64]*big.Int
	arrays map[int64]map[string]*big.Int
}

// Solve solves a valid input.
func Solve(puzzle *syntax.Puzzle, input string) Answer {
	in := &interpreter{puzzle, map[int64]*big.Int{}, map[int64]map[string]*big.Int{}}
	in.read(strings.Fields(input))
	a := Answer{Moves: map[int64][]Move{}, Costs: map[int64]*big.Int{}, Ways: new(big.Int)}
	isCell := map[int64]bool{}
	for _, x := range in.span(puzzle.Cells, nil) {
		a.Cells, isCell[x.Int64()] = append(a.Cells, x.Int64()), true
	}
	for _, x := range a.Cells {
		a.Moves[x] = in.moves(x, isCell)
		for _, m := range a.Moves[x] {
			a.BadCost = a.BadCost || m.Cost.Sign() < 0 || m.Cost.Sign() == 0 && puzzle.PrintsWord(syntax.Ways)
		}
	}
	a.Starts, a.Goals = in.place(&puzzle.From, a.Cells), in.place(puzzle.To, a.Cells)
	if !a.BadCost {
		in.search(&a)
	}
	return a
}

func (in *interpreter) read(tokens []string) {
	next := func() *big.Int {
		v, _ := new(big.Int).SetString(tokens[0], 10)
		tokens = tokens[1:]
		return v
	}
	for i, step := range in.puzzle.Steps {
		switch slot := int64(i); step.Kind {
		case syntax.ReadInt:
			in.ints[slot] = next()
		case syntax.Let:
			in.ints[slot] = in.eval(step.Expr, nil)
		case syntax.ReadArray:
			in.arrays[slot] = map[string]*big.Int{}
			for _, index := range in.span(step.Indexes, nil) {
				in.arrays[slot][index.String()] = next()
			}
		}
	}
}

func (in *interpreter) span(r syntax.Range, v vars) (all []*big.Int) {
	lo, hi := in.eval(r.Lo, v), in.eval(r.Hi, v)
	for ; lo != nil && hi != nil && lo.Cmp(hi) <= 0; lo = new(big.Int).Add(lo, big.NewInt(1)) {
		all = append(all, lo)
	}
	return all
}

func (in *interpreter) holds(cond *syntax.Expr, v vars) bool {
	value := in.eval(cond, v)
	return value != nil && value.Sign() != 0
}

func (in *interpreter) moves(x int64, isCell map[int64]bool) (moves []Move) {
	for rule, m := range in.puzzle.Moves {
		v := vars{syntax.X: big.NewInt(x)}
		ks := []*big.Int{nil}
		if m.For != nil {
			ks = in.span(*m.For, v)
		}
		for _, v[syntax.K] = range ks {
			y := in.eval(m.Dest, v)
			if v[syntax.Y] = y; y == nil || !y.IsInt64() || !isCell[y.Int64()] || m.If != nil && !in.holds(m.If, v) {
				continue
			}
			if cost := in.eval(m.Cost, v); cost != nil {
				moves = append(moves, Move{rule, y.Int64(), cost})
			}
		}
	}
	return moves
}

func (in *interpreter) place(place *syntax.Place, cells []int64) map[int64]bool {
	set := map[int64]bool{}
	for _, x := range cells {
		if place != nil && (place.Any && in.holds(place.Expr, vars{syntax.X: big.NewInt(x)}) ||
			!place.Any && in.eval(place.Expr, nil).Cmp(big.NewInt(x)) == 0) {
			set[x] = true
		}
	}
	return set
}

// search relaxes every move until nothing changes.
func (in *interpreter) search(a *Answer) {
	improve := func(x int64, cost *big.Int) bool {
		if within := in.puzzle.Within; within != nil && cost.Cmp(in.eval(within, nil)) > 0 || a.Costs[x] != nil && a.Costs[x].Cmp(cost) <= 0 {
			return false
		}
		a.Costs[x] = cost
		return true
	}
	for x := range a.Starts {
		improve(x, new(big.Int))
	}
	for changed := true; changed; {
		changed = false
		for x, cost := range a.Costs {
			for _, m := range a.Moves[x] {
				changed = improve(m.To, new(big.Int).Add(cost, m.Cost)) || changed
			}
		}
	}
	for x := range a.Goals {
		if cost := a.Costs[x]; cost != nil && (a.Cost == nil || cost.Cmp(a.Cost) < 0) {
			a.Cost = cost
		}
	}
	if in.puzzle.PrintsWord(syntax.Ways) {
		onward := map[int64]*big.Int{}
		for x := range a.Starts {
			if a.Cost != nil {
				a.Ways.Add(a.Ways, a.waysFrom(x, onward))
			}
		}
	}
}

// waysFrom counts the ends of best routes that pass x.
func (a *Answer) waysFrom(x int64, known map[int64]*big.Int) *big.Int {
	if known[x] == nil {
		known[x] = truth(a.Goals[x] && a.Costs[x].Cmp(a.Cost) == 0)
		for _, m := range a.Moves[x] {
			if there := a.Costs[m.To]; there != nil && there.Cmp(new(big.Int).Add(a.Costs[x], m.Cost)) == 0 {
				known[x].Add(known[x], a.waysFrom(m.To, known))
			}
		}
	}
	return known[x]
}
