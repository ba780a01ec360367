package mistake

import (
	"slices"

	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// Of returns the mistakes that a puzzle allows. The plainer ones come first, since the
// first that fits a program's outputs is the one that is named.
func Of(puzzle *syntax.Puzzle) []Mistake {
	if !puzzle.HasRules() {
		return nil
	}
	var ofEach []*deriver
	if puzzle.HasSearch() {
		ofEach = append(ofEach, ofMainSearch(puzzle))
	}
	for slot, step := range puzzle.Steps {
		if step.Search != nil {
			ofEach = append(ofEach, ofNamedSearch(puzzle, slot))
		}
	}
	mistakes := sharedBy(puzzle, ofEach)
	for _, d := range ofEach {
		mistakes = append(mistakes, d.mistakes...)
	}
	whole := newDeriver(puzzle)
	whole.ties()
	whole.missedOutcomes()
	return append(mistakes, whole.mistakes...)
}

func ofMainSearch(puzzle *syntax.Puzzle) *deriver {
	d := newDeriver(puzzle)
	families := []func(){
		d.ends, d.objectives, d.edges, d.directions, d.drops, d.states, d.deadlines, d.borders, d.swappedSides,
		d.ranges, d.counting, d.costs, d.cuts, d.shortCells, d.priorities, d.methods, d.signedMethods,
	}
	for _, derive := range families {
		derive()
	}
	return d
}

// ofNamedSearch has only the mistakes that are another puzzle, since only a main search is acted out.
func ofNamedSearch(puzzle *syntax.Puzzle, slot int) *deriver {
	view := *puzzle
	view.Search = *puzzle.Steps[slot].Search
	d := &deriver{Puzzle: &view, whole: puzzle, slot: slot}
	families := []func(){
		d.firstSource, d.objectives, d.edges, d.directions, d.drops, d.states, d.deadlines, d.borders, d.ranges, d.costs,
	}
	for _, derive := range families {
		derive()
	}
	return d
}

// sharedBy returns the mistakes of a program that has one routine, or one list of edges, for all its searches.
func sharedBy(puzzle *syntax.Puzzle, ofEach []*deriver) (shared []Mistake) {
	if len(ofEach) < 2 {
		return nil
	}
	for _, m := range ofEach[0].mistakes {
		if !m.Kind.isOfTheInput() {
			continue
		}
		var edits []edit
		for _, d := range ofEach {
			isAlike := func(other Mistake) bool { return other.Kind == m.Kind && slices.Equal(other.Step, m.Step) }
			if i := slices.IndexFunc(d.mistakes, isAlike); i >= 0 && d.mistakes[i].edits != nil {
				edits = append(edits, d.mistakes[i].edits[0])
			}
		}
		if len(edits) < 2 {
			continue
		}
		changed := puzzle
		for _, change := range edits {
			changed = edited(changed, change)
		}
		shared = append(shared, Mistake{Kind: m.Kind, Step: m.Step, models: []model{solving(changed)}})
	}
	return shared
}

// A deriver collects the mistakes in one search. It sees the puzzle with that search in place of
// the main one, so that each family of mistakes is written once.
type deriver struct {
	*syntax.Puzzle
	whole    *syntax.Puzzle // as it is
	slot     int            // of the search, or mainSearch
	mistakes []Mistake
}

const mainSearch = -1

func newDeriver(puzzle *syntax.Puzzle) *deriver {
	return &deriver{Puzzle: puzzle, whole: puzzle, slot: mainSearch}
}

// uses reports whether the output depends on any of some words of the search's answer.
func (d *deriver) uses(words ...syntax.Kind) bool {
	if d.slot == mainSearch {
		return d.PrintsAny(words...)
	}
	return d.Asks(words...)
}

// An edit changes a copy of the puzzle, whose lists are its own.
type edit func(*syntax.Puzzle)

func edited(puzzle *syntax.Puzzle, change edit) *syntax.Puzzle {
	changed := *puzzle
	changed.Search = copyOf(&puzzle.Search)
	changed.Cells = slices.Clone(puzzle.Cells)
	changed.Steps = slices.Clone(puzzle.Steps)
	changed.Prints = slices.Clone(puzzle.Prints)
	change(&changed)
	return &changed
}

func copyOf(search *syntax.Search) syntax.Search {
	copied := *search
	copied.Moves = slices.Clone(search.Moves)
	copied.States = slices.Clone(search.States)
	return copied
}

// inSearch turns an edit of the main search into one of the deriver's search.
func (d *deriver) inSearch(change edit) edit {
	if d.slot == mainSearch {
		return change
	}
	return func(p *syntax.Puzzle) {
		main := p.Search
		p.Search = copyOf(p.Steps[d.slot].Search)
		change(p)
		named := p.Search
		p.Steps[d.slot].Search = &named
		p.Search = main
	}
}

func of(kind Kind, names ...string) Mistake { return Mistake{Kind: kind, Names: names} }

// add records a mistake, with a version for the puzzle as each edit leaves it.
func (d *deriver) add(m Mistake, edits ...edit) {
	for _, change := range edits {
		m.edits = append(m.edits, d.inSearch(change))
		m.models = append(m.models, solving(edited(d.whole, d.inSearch(change))))
	}
	if d.slot != mainSearch && len(d.whole.Searches()) > 1 && m.Kind != OnlyFirstSource {
		m.Search = d.Steps[d.slot].Name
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

func span(lo, hi *syntax.Expr) *syntax.Expr {
	return &syntax.Expr{Kind: syntax.Span, Type: syntax.Type{IsList: true}, Args: []*syntax.Expr{lo, hi}}
}

// overOwnLoop returns `[element for OWN in set]`.
func overOwnLoop(set, element *syntax.Expr) *syntax.Expr {
	list := syntax.Type{IsList: true}
	return &syntax.Expr{Kind: syntax.Comprehension, Val: ownLoop, Type: list, Args: []*syntax.Expr{set, element}}
}
