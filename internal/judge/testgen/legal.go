package testgen

import (
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/puzzle/bind"
	"github.com/hopline/hopline/internal/puzzle/expr"
	"github.com/hopline/hopline/internal/puzzle/syntax"
	"github.com/hopline/hopline/internal/search/problem"
)

// A recipe is a chooser that may draw random numbers.
type recipe func(rng *rand.Rand, s spot, i int) int64

// A position is one value of an input.
type position struct{ caseIndex, slot, i int }

// repairEffort is how many values may be generated in making one input legal.
const repairEffort = 10 * maxValues

// legal returns a legal input near what a recipe makes, or nil. Sizes come down
// until the input is short enough, and values are changed one at a time until
// every require holds.
func (g *Generator) legal(stream uint64, r recipe) *Input {
	rng := rand.New(rand.NewPCG(g.seed, ^stream))
	largest, changes := int64(maxValues), map[position]int64{}
	var stuck hurdle // the furthest that any attempt got
	undo := func() {}
	for effort, attempt := 0, 0; effort < repairEffort && attempt < 300 && g.ctx.Err() == nil; attempt++ {
		same := rand.New(rand.NewPCG(g.seed, stream))
		in, reads, err := g.build(func(s spot, i int) int64 {
			effort++
			v := r(same, s, i)
			if changed, ok := changes[position{s.caseIndex, s.slot, i}]; ok {
				v = changed
			}
			if g.sizes[s.slot] || s.slot == countSlot {
				v = min(v, largest)
			}
			return v
		})
		if err == nil || len(reads) == 0 {
			return in
		}
		if errors.Is(err, errTooLong) {
			largest /= 2
			continue
		}
		if h := hurdleOf(err, reads); slices.Compare(h.progress, stuck.progress) >= 0 {
			stuck = h
		} else {
			undo()
		}
		at, v := g.change(rng, stuck)
		old, had := changes[at]
		changes[at] = v
		undo = func() {
			if changes[at] = old; !had {
				delete(changes, at)
			}
		}
	}
	return nil
}

// A hurdle is where an attempt failed.
type hurdle struct {
	progress []int  // the reads made, the line, and the conditions on it that held
	reads    []read // of the case that failed
	scope    *expr.Scope
	cond     *syntax.Expr // the condition that failed, if it was a require
}

func hurdleOf(err error, reads []read) hurdle {
	first := slices.IndexFunc(reads, func(r read) bool { return r.caseIndex == reads[len(reads)-1].caseIndex })
	h := hurdle{progress: []int{len(reads)}, reads: reads[first:]}
	if broken, ok := errors.AsType[*bind.Broken](err); ok {
		for i, cond := range problem.Conjuncts(broken.Step.Expr) {
			if v, err := broken.Scope.Int(cond); err != nil || v == 0 {
				h.progress, h.scope, h.cond = append(h.progress, broken.Step.Pos.Line, i), broken.Scope, cond
				break
			}
		}
	}
	return h
}

// change proposes a new value for one that the failed condition depends on.
func (g *Generator) change(rng *rand.Rand, h hurdle) (position, int64) {
	r := h.reads[rng.IntN(len(h.reads))]
	if involved := g.readsIn(h.cond); len(involved) > 0 && rng.IntN(8) > 0 {
		slot := involved[rng.IntN(len(involved))]
		r = h.reads[max(slices.IndexFunc(h.reads, func(r read) bool { return r.slot == slot }), 0)]
	}
	if len(r.values) == 0 {
		return position{}, 0
	}
	i := rng.IntN(len(r.values))
	var mentions []*syntax.Expr
	for e := range h.cond.Walk {
		if (e.Op == syntax.Input || e.Op == syntax.Index) && int(e.Val) == r.slot {
			mentions = append(mentions, e)
		}
	}
	near := r.values[i]
	if mentions != nil {
		mention := mentions[rng.IntN(len(mentions))]
		if r.isArray {
			index, _ := h.scope.Int(mention.A)
			i = int(r.indexes.Clamp(index) - r.indexes.Lo)
		}
		near = balancing(h, mention, r.values[i])
	}
	spread := []int64{0, 1, 1, 8, 40}[rng.IntN(5)]
	v, fits := arith.Add(near, rng.Int64N(2*spread+1)-spread)
	if !fits || rng.IntN(5) == 0 {
		v = draw(rng, r.bounds, 1+rng.IntN(64))
	}
	return position{r.caseIndex, r.slot, i}, v
}

// balancing returns the value of mention that makes the two sides of the failed
// condition equal, if they are linear in it, or else its current value.
func balancing(h hurdle, mention *syntax.Expr, current int64) int64 {
	difference, _ := problem.Comparison(h.cond.Rewrite(func(e *syntax.Expr) *syntax.Expr {
		if e.Equal(mention) {
			return &syntax.Expr{Op: syntax.X}
		}
		return nil
	}))
	if line, ok := expr.Linear(h.scope.Fold(difference)).Line(syntax.X); ok && line.Mul != 0 {
		current, _ = line.Solve(0, false)
	}
	return current
}
