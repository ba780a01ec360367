package naive

import (
	"slices"

	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// keeps reports whether a step's promise, if it has one, is defined and true everywhere.
func (in *interpreter) keeps(step syntax.Step) bool {
	var loops []syntax.Loop
	switch {
	case step.Kind == syntax.Require:
		return in.eval(step.Expr, nil).holds()
	case step.Promise() == nil:
		return true
	case step.Rows != nil:
		loops = []syntax.Loop{step.Rows.Loop}
	default:
		loops = step.Elements.Loops
	}
	return !slices.ContainsFunc(in.loopValues(loops, nil), func(v vars) bool { return !in.eval(step.Promise(), v).holds() })
}

// ofLinks evaluates connected or acyclic, from the set of all pairs that a walk along the links joins.
func (in *interpreter) ofLinks(kind syntax.Kind, tails, heads []*value) *value {
	if len(tails) != len(heads) {
		return nil
	}
	joins := map[[2]string]bool{}
	if kind == syntax.Acyclic {
		for i := range tails {
			joins[[2]string{tails[i].key(), heads[i].key()}] = true
		}
		complete(joins)
		return integer(truth(!slices.ContainsFunc(tails, func(v *value) bool { return joins[[2]string{v.key(), v.key()}] })))
	}
	cells := in.cells().list
	for i := range tails {
		if count(cells, tails[i]) > 0 && count(cells, heads[i]) > 0 {
			joins[[2]string{tails[i].key(), heads[i].key()}] = true
			joins[[2]string{heads[i].key(), tails[i].key()}] = true
		}
	}
	complete(joins)
	isApart := func(v *value) bool { return !joins[[2]string{cells[0].key(), v.key()}] }
	return integer(truth(!slices.ContainsFunc(cells[1:], isApart)))
}

// complete makes a relation transitive.
func complete(pairs map[[2]string]bool) {
	for before := -1; len(pairs) > before; {
		before = len(pairs)
		for first := range pairs {
			for second := range pairs {
				if first[1] == second[0] {
					pairs[[2]string{first[0], second[1]}] = true
				}
			}
		}
	}
}
