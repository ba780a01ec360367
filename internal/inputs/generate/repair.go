package generate

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/puzzle/bind"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/lower"
	"github.com/hopline/hopline/internal/puzzle/syntax"
)

// A repairer edits a draft until it keeps every promise. The usual promises each
// have a repair that meets them at a stroke; any other is met by changing one value
// at a time.
type repairer struct {
	*Generator
	draft
	rng       *rand.Rand
	placement placement
	placed    int
	guesses   int // the changes that were made for want of a repair

	broken *bind.Broken // nil if something other than a promise is at fault
	ev     *lower.Evaluator
	rounds map[*syntax.Expr]int   // how often each promise has been repaired
	pinned map[*fieldValues][]int // the elements that a promise has set
}

const (
	maxRepairs   = 300
	quickRepairs = 3 // for a small change to a legal case
	// The repairs of a draft may take repairWork, or else as much as minBuilds builds of it.
	repairWork = 3_000_000
	minBuilds  = 12
	// maxArrayGuesses bounds the guesses at a promise about arrays, which seldom hit.
	maxArrayGuesses = 25
)

// run returns the legal case, or nil.
func (r *repairer) run(attempts int) *oneCase {
	r.rounds, r.pinned = map[*syntax.Expr]int{}, map[*fieldValues][]int{}
	var furthest []int
	undo := func() {}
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
		progress := []int{len(c.fields)}
		r.broken, _ = errors.AsType[*bind.Broken](err)
		if r.broken != nil {
			progress = append(progress, r.broken.Slot, r.broken.Part)
		}
		isSetBack := undo != nil && slices.Compare(progress, furthest) < 0
		if isSetBack && (r.broken == nil || !fixesAnElement(r.broken.Cond)) {
			undo() // the change broke an earlier promise
			undo = nil
			continue
		}
		furthest, undo = progress, nil
		r.adopt(c.draft())
		r.ev = lower.New(c.scope, r.solver(false).Meter())
		if r.construct() {
			continue
		}
		r.guesses++
		if r.guesses > maxArrayGuesses && r.isAboutArrays() {
			break
		}
		undo = r.changeOneValue()
	}
	return nil
}

// isAboutArrays reports whether the broken promise runs over whole lists.
func (r *repairer) isAboutArrays() bool {
	return r.broken != nil && r.broken.Cond.Uses(syntax.Comprehension, syntax.Nested)
}

// fixesAnElement reports whether a promise is like a[n] == 7, which is quickly met again.
func fixesAnElement(cond *syntax.Expr) bool {
	return cond.Is(expr.Eq) && cond.Args[0].Kind == syntax.Element
}

// adopt takes over the bounds and the shapes that the last edit led to.
func (r *repairer) adopt(built draft) {
	for i, values := range built {
		if i < len(r.draft) {
			*r.draft[i] = *values
		} else {
			r.draft = append(r.draft, values)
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
	err := limit.Try(func() {
		switch {
		case cond == nil || r.usesASearch(cond):
			done = r.plantRoute(r.rounds[cond])
		case r.puzzle.Steps[r.broken.Slot].Kind == syntax.ReadColumn:
			done = r.repairRows(r.puzzle.Steps[r.broken.Slot].Rows)
		case cond.Kind == syntax.Distinct:
			done = r.repairDistinct(cond)
		case cond.Is(expr.Not) && cond.Args[0].Kind == syntax.In:
			done = r.repairCount(cond.Args[0].Args[1], cond.Args[0].Args[0], arith.Point(0))
		case cond.Kind == syntax.In:
			done = r.repairCount(cond.Args[1], cond.Args[0], arith.Range{Lo: 1, Hi: math.MaxInt64})
		case cond.Kind == syntax.Operation && cond.Op.IsComparison():
			done = r.repairComparison(cond.Op, cond.Args[0], cond.Args[1]) ||
				r.repairComparison(mirrored[cond.Op], cond.Args[1], cond.Args[0])
		}
	})
	return done && err == nil
}

var mirrored = map[expr.Op]expr.Op{
	expr.Eq: expr.Eq, expr.Ne: expr.Ne, expr.Lt: expr.Gt, expr.Le: expr.Ge, expr.Gt: expr.Lt, expr.Ge: expr.Le,
}

func (r *repairer) usesASearch(cond *syntax.Expr) bool {
	for e := range cond.Walk {
		if e.Kind == syntax.Input && r.puzzle.Steps[e.Val].Kind == syntax.SecondSearch {
			return true
		}
	}
	return false
}

// arrayOf returns the read of an expression that is just an array of integers or characters.
func (r *repairer) arrayOf(e *syntax.Expr) *fieldValues {
	if reads := r.at(int(e.Val)); e.Kind == syntax.Input && len(reads) == 1 && len(reads[0].values) > 0 {
		return reads[0]
	}
	return nil
}

func (r *repairer) repairComparison(op expr.Op, left, right *syntax.Expr) bool {
	if left.Kind != syntax.Count && left.Kind != syntax.Element || op == expr.Ne || right.Type.Axes > 0 {
		return false
	}
	v := r.ev.Int(right)
	if left.Kind == syntax.Element {
		return op == expr.Eq && r.setElement(left, v)
	}
	allowed := map[expr.Op]arith.Range{
		expr.Eq: arith.Point(v), expr.Lt: {Hi: v - 1}, expr.Le: {Hi: v},
		expr.Gt: {Lo: v + 1, Hi: math.MaxInt64}, expr.Ge: {Lo: v, Hi: math.MaxInt64},
	}
	return r.repairCount(left.Args[0], left.Args[1], allowed[op])
}

// offsetOf returns the read and the place in it that an element stands for.
func (r *repairer) offsetOf(element *syntax.Expr) (*fieldValues, int) {
	values := r.arrayOf(element.Args[0])
	if values == nil || element.Uses(syntax.Local) {
		return nil, 0
	}
	var index []int64
	for _, arg := range element.Args[1:] {
		index = append(index, r.ev.Point(arg)...)
	}
	if !values.shape.Has(index) {
		return nil, 0
	}
	return values, int(values.shape.Number(index))
}

func (r *repairer) setElement(element *syntax.Expr, v int64) bool {
	values, at := r.offsetOf(element)
	if values == nil || !values.bounds.Has(values.decode(v)) {
		return false
	}
	values.values[at] = values.decode(v)
	r.pinned[values] = append(r.pinned[values], at)
	return true
}

// repairCount adds or removes a value until a list holds it an allowed number of times.
func (r *repairer) repairCount(list, value *syntax.Expr, allowed arith.Range) bool {
	values := r.arrayOf(list)
	if values == nil || allowed.Empty() || value.Type.Axes > 0 {
		return false
	}
	v, floor := values.decode(r.ev.Int(value)), r.terrainOf(values).floor
	var found []int
	for i, held := range values.values {
		if held == v {
			found = append(found, i)
		}
	}
	wanted := int(allowed.Clamp(int64(len(found))))
	if wanted > len(values.values) || !values.bounds.Has(v) {
		return false
	}
	r.rng.Shuffle(len(found), func(i, j int) { found[i], found[j] = found[j], found[i] })
	for _, i := range found[min(wanted, len(found)):] {
		values.values[i] = floor
		if floor == v || !r.terrains[values.slot].known {
			values.values[i] = draw(r.rng, values.bounds, fullScale)
		}
	}
	for range wanted - len(found) {
		at := r.placement.place(r.rng, values, floor, r.placed)
		if slices.Contains(r.pinned[values], at) {
			at = r.rng.IntN(len(values.values))
		}
		values.values[at] = v
		r.placed++
	}
	return true
}

// repairRows redraws the rows that break their promise, and in the end deletes them.
func (r *repairer) repairRows(rows *syntax.Rows) bool {
	index := &syntax.Expr{Kind: syntax.Local, Val: rows.ID}
	failing := r.ev.List(&syntax.Expr{
		Kind: syntax.Comprehension, Val: rows.ID, Args: []*syntax.Expr{rows.Set, index, syntax.Not(rows.If)},
	})
	columns := r.columns(rows)
	var offsets []int
	for _, row := range failing.Columns[0].Ints() {
		offsets = append(offsets, int(row-columns[0].shape[0].Lo))
	}
	r.redraw(columns, offsets, r.rounds[rows.If])
	return true
}

func (r *repairer) redraw(columns draft, rows []int, round int) {
	const patience = 3 // rounds in which a long list is redrawn; a short one gets many
	if round > patience && len(columns[0].values) > maxTinyValues || round > 20*patience {
		gone := map[int]bool{}
		for _, row := range rows {
			gone[row] = true
		}
		r.dropRows(r.draft, columns[0], func(row int) bool { return gone[row] })
		return
	}
	for _, row := range rows {
		for _, column := range columns {
			column.values[row] = draw(r.rng, column.bounds, fullScale)
		}
	}
}

func (r *repairer) repairDistinct(cond *syntax.Expr) bool {
	seen := map[[4]int64]bool{}
	for _, list := range cond.Args {
		slots := r.puzzle.ReadsIn(list)
		at := slices.IndexFunc(slots, func(slot int) bool { return r.puzzle.Steps[slot].Indexes != nil })
		if at < 0 {
			return false
		}
		if list.Kind == syntax.Input && r.puzzle.Steps[list.Val].IsRead() {
			r.spread(r.at(slots[at]), seen)
			continue
		}
		columns, computed := r.siblings(r.draft, r.at(slots[at])[0]), r.ev.List(list)
		if computed.Len() != len(columns[0].values) || len(columns[0].shape) > 1 {
			return false
		}
		var repeats []int
		for row := range computed.Len() {
			var key [4]int64
			for axis, column := range computed.Columns {
				key[axis] = column.Nth(row)
			}
			if seen[key] {
				repeats = append(repeats, row)
			}
			seen[key] = true
		}
		r.redraw(columns, repeats, r.rounds[cond])
	}
	return true
}

// spread replaces each element that was seen before by one that was not, or deletes it if none is left.
func (r *repairer) spread(axes draft, seen map[[4]int64]bool) {
	var box arith.Box
	for _, axis := range axes {
		box = append(box, axis.bounds)
	}
	size, length := box.Size(), len(axes[0].values)
	next, tried := r.rng.Int64N(size), int64(0)
	gone := map[int]bool{}
	for row := range length {
		var key [4]int64
		for i, axis := range axes {
			key[i] = axis.values[row]
		}
		for ; seen[key] && tried < size; next = (next + 1) % size {
			if size > 4*int64(len(seen)) {
				next = r.rng.Int64N(size)
			} else {
				tried++
			}
			box.Fill(key[:], next)
		}
		if seen[key] {
			gone[row] = true
		}
		seen[key] = true
		for i, axis := range axes {
			axis.values[row] = key[i]
		}
	}
	if len(gone) > 0 && len(axes[0].shape) == 1 {
		r.dropRows(r.draft, axes[0], func(row int) bool { return gone[row] })
	}
}
