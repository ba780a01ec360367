package mistake

import (
	"slices"

	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// Of returns the mistakes that a puzzle allows. The plainer ones come first, since the
// first that fits a program's outputs is the one that is named.
func Of(puzzle *syntax.Puzzle) []Mistake {
	d := &deriver{Puzzle: puzzle}
	families := []func(){
		d.ends, d.edges, d.directions, d.drops, d.states, d.deadlines, d.borders, d.swappedSides,
		d.ranges, d.counting, d.costs, d.cuts, d.shortCells, d.priorities, d.methods, d.noRoute,
	}
	for _, derive := range families {
		derive()
	}
	return d.mistakes
}

type deriver struct {
	*syntax.Puzzle
	mistakes []Mistake
}

// An edit changes a copy of the puzzle, whose lists are its own.
type edit func(*syntax.Puzzle)

func edited(puzzle *syntax.Puzzle, change edit) *syntax.Puzzle {
	changed := *puzzle
	changed.Moves = slices.Clone(puzzle.Moves)
	changed.States = slices.Clone(puzzle.States)
	changed.Cells = slices.Clone(puzzle.Cells)
	changed.Steps = slices.Clone(puzzle.Steps)
	changed.Prints = slices.Clone(puzzle.Prints)
	change(&changed)
	return &changed
}

func of(kind Kind, names ...string) Mistake { return Mistake{Kind: kind, Names: names} }

// add records a mistake, with a version for the puzzle as each edit leaves it.
func (d *deriver) add(m Mistake, edits ...edit) {
	for _, change := range edits {
		m.models = append(m.models, solving(edited(d.Puzzle, change)))
	}
	d.mistakes = append(d.mistakes, m)
}

func (d *deriver) addModels(m Mistake, models ...model) {
	m.models = models
	d.add(m)
}

var (
	here  = &syntax.Expr{Kind: syntax.Here}
	there = &syntax.Expr{Kind: syntax.There}
)

// ownLoop is the ID of a loop that a mistake adds. No loop of a puzzle has it.
const ownLoop = -2

func plus(e *syntax.Expr, n int64) *syntax.Expr { return syntax.Apply(expr.Add, e, syntax.Literal(n)) }

func choose(cond, a, b *syntax.Expr) *syntax.Expr {
	return &syntax.Expr{Kind: syntax.If, Args: []*syntax.Expr{cond, a, b}}
}

// restrict adds a condition to a move.
func restrict(m *syntax.Move, cond *syntax.Expr) {
	if m.If != nil {
		cond = syntax.Apply(expr.And, m.If, cond)
	}
	m.If = cond
}

// replaced returns an expression with each node of one kind put through a function.
func replaced(e *syntax.Expr, kind syntax.Kind, by func(*syntax.Expr) *syntax.Expr) *syntax.Expr {
	return e.Rewrite(func(node *syntax.Expr) *syntax.Expr {
		if node.Kind == kind {
			return by(node)
		}
		return nil
	})
}

// overOwnLoop returns `[element for OWN in set]`.
func overOwnLoop(set, element *syntax.Expr) *syntax.Expr {
	list := syntax.Type{IsList: true}
	return &syntax.Expr{Kind: syntax.Comprehension, Val: ownLoop, Type: list, Args: []*syntax.Expr{set, element}}
}
