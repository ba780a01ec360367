package generate

import (
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/bind"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A repairer edits a draft until it keeps every promise. It builds the draft, and mends the first
// promise that is broken. The usual promises each have a repair that meets them at a stroke; any
// other is met by guessing at one value at a time.
type repairer struct {
	*Generator
	draft
	rng       *rand.Rand
	placement placement
	placed    int // the marks so far
	guesses   int

	broken *bind.Broken // nil if something other than a promise is at fault
	ev     *lower.Evaluator
	rounds map[*syntax.Expr]int // how often each promise has been repaired
	pinned map[spot]bool        // the elements that a promise has set
}

// A spot is one element of a field.
type spot struct {
	field  *fieldValues
	offset int
}

const (
	maxRepairs   = 300
	quickRepairs = 3 // for a small change to a legal case
	// The repairs of a draft may take repairWork, or else as much as minBuilds builds of it.
	repairWork = 3_000_000
	minBuilds  = 12
	// maxArrayGuesses bounds the guesses at a promise about whole arrays, which seldom hit.
	maxArrayGuesses = 25
	// crampedAfter is how often a repair may be undone by others before the arrays get more room.
	crampedAfter = 5
)

func (g *Generator) newRepairer(d draft, rng *rand.Rand) *repairer {
	return &repairer{Generator: g, draft: d, rng: rng, rounds: map[*syntax.Expr]int{}, pinned: map[spot]bool{}}
}

// run returns the legal case, or nil.
func (r *repairer) run(attempts int) *oneCase {
	var furthest []int
	var undo func() // the last change, if it was a guess
	allowed := r.work + repairWork
	for attempt := 0; attempt < attempts && (r.work < allowed || attempt < minBuilds); attempt++ {
		c, err := r.build(r.choose, true)
		if err == nil {
			return c
		}
		r.obstacle = err
		if limit.Reached(err) || len(c.fields) == 0 {
			break
		}
		r.broken, _ = errors.AsType[*bind.Broken](err)
		progress := r.progress(c)
		breaksEarlier := slices.Compare(progress, furthest) < 0 && !r.isQuicklyMet()
		if undo != nil && breaksEarlier {
			undo()
			undo = nil
			continue
		}
		furthest = progress
		undo = nil
		r.adopt(c.draft())
		scope := c.scope
		if r.broken != nil {
			scope = r.broken.Scope // which also has the values that follow a named search
		}
		r.ev = lower.New(scope, r.solver(false).Meter())
		if r.construct() {
			continue
		}
		r.guesses++
		isAboutArrays := r.isAboutArrays()
		isLong := c.values > 4*maxTinyValues // for one value to matter
		switch {
		case isAboutArrays && (r.guesses > maxArrayGuesses || isLong && r.guesses > 1):
			return nil
		case isAboutArrays && (r.guesses%8 == 0 || isLong):
			r.redrawArrays()
		default:
			undo = r.changeOneValue()
		}
	}
	return nil
}

// progress tells how far a build got, in a form that can be compared.
func (r *repairer) progress(c *oneCase) []int {
	if r.broken == nil {
		return []int{len(c.fields)}
	}
	return []int{len(c.fields), r.broken.Slot, r.broken.Part}
}

// isQuicklyMet reports whether the broken promise is like a[n] == 7, or on each element.
func (r *repairer) isQuicklyMet() bool {
	if r.broken == nil {
		return false
	}
	cond := r.broken.Cond
	return r.broken.Index != nil || cond.Is(expr.Eq) && cond.Args[0].Kind == syntax.Element
}

// isAboutArrays reports whether the broken promise runs over whole lists.
func (r *repairer) isAboutArrays() bool {
	return r.broken != nil && r.broken.Cond.Uses(syntax.Comprehension, syntax.Nested)
}

// adopt takes over the bounds and the shapes that the last edit led to.
func (r *repairer) adopt(built draft) {
	for i, f := range built {
		if i < len(r.draft) {
			*r.draft[i] = *f
		} else {
			r.draft = append(r.draft, f)
		}
	}
}

// construct tries the repair for the broken promise's form, and reports whether there is one.
func (r *repairer) construct() (done bool) {
	if r.broken == nil {
		return false
	}
	cond := r.broken.Cond
	r.rounds[cond]++
	round := r.rounds[cond]
	err := limit.Try(func() { done = r.repairByForm(cond, round) })
	done = done && err == nil
	if !done && (cond == nil || r.usesASearch(cond)) {
		return r.plantRoute(round)
	}
	if done && round%crampedAfter == 0 {
		r.enlargeMaps(cond)
	}
	return done
}

func (r *repairer) repairByForm(cond *syntax.Expr, round int) bool {
	switch {
	case cond == nil:
		return false
	case r.broken.Index != nil:
		return r.repairEach(r.broken.Slot, round)
	case cond.Kind == syntax.Connected, cond.Kind == syntax.Acyclic:
		return r.repairEdges(cond)
	case cond.Kind == syntax.Distinct:
		return r.repairEdges(cond) || r.repairDistinct(cond)
	case cond.Kind == syntax.In:
		return r.repairMembership(cond.Args[0], cond.Args[1])
	case cond.Kind == syntax.Operation && cond.Op.IsComparison():
		return r.repairComparison(cond.Op, cond.Args[0], cond.Args[1]) ||
			r.repairComparison(mirrored[cond.Op], cond.Args[1], cond.Args[0])
	case !cond.Is(expr.Not):
		return false
	}
	switch denied := cond.Args[0]; denied.Kind {
	case syntax.In:
		return r.repairCount(denied.Args[1], denied.Args[0], arith.Point(0))
	case syntax.Extreme, syntax.Sum:
		return r.clearElements(denied.Args[0])
	}
	return false
}

func (r *repairer) usesASearch(cond *syntax.Expr) bool {
	for e := range cond.Walk {
		if e.Kind == syntax.Input && r.puzzle.Steps[e.Val].Kind == syntax.SecondSearch {
			return true
		}
	}
	return false
}

// enlargeMaps lengthens each side of the maps that a promise is about. A border may
// leave no room for the marks, or a single row none for two regions.
func (r *repairer) enlargeMaps(cond *syntax.Expr) {
	for _, grid := range r.where(r.isMap) {
		if !r.usesASearch(cond) && !cond.Mentions(syntax.Input, int64(grid.slot)) {
			continue
		}
		for _, slot := range r.readsInRanges(r.puzzle.Steps[grid.slot].Indexes...) {
			r.at(slot).where(func(f *fieldValues) bool { return f.shape == nil }).add(1)
		}
		clear(r.pinned)
	}
}
