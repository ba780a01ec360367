package generate

import (
	"cmp"
	"container/heap"
	"errors"
	"math"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
)

const (
	// maxTinyValues is the longest input whose every value is worth varying.
	maxTinyValues = 500
	// maxMisses is how many illegal inputs in a row end the enumeration.
	maxMisses = 5_000
	// quickBuilds is how many inputs, legal or not, Smallest looks at.
	quickBuilds = 800
	// maxWaiting bounds the enumeration's memory.
	maxWaiting = 1 << 20
)

// An enumerator lists every legal input in order of Size, by a best-first walk
// of a tree. An input is the rank of each value among its legal ones, simplest
// first. Its children raise one rank by one, at or after its last raised
// position. Earlier values fix later bounds, so each input has just one parent.
type enumerator struct {
	waiting rankings
	listed  []*Input
	builds  []int // how many inputs, legal or not, had been built when each was listed
	built   int
	misses  int // since the last that was listed
	gaveUp  bool
}

// A ranking is an input, as the values that are not at their simplest.
type ranking struct {
	size   uint64
	raised []rank // in order of position
}

type rank struct {
	position int
	rank     uint64
}

// Tiny yields the legal inputs in order of Size, from the start each time.
func (g *Generator) Tiny(yield func(*Input) bool) { g.tinyWithin(math.MaxInt, yield) }

// Smallest is Tiny, but it ends early if the promises make legal inputs rare.
func (g *Generator) Smallest(yield func(*Input) bool) { g.tinyWithin(quickBuilds, yield) }

// tinyWithin yields the legal inputs among the first so many that are built.
func (g *Generator) tinyWithin(builds int, yield func(*Input) bool) {
	e := &g.tiny
	for i := 0; i < len(e.listed) || g.listNext(builds); i++ {
		if e.builds[i] > builds || !yield(e.listed[i]) {
			return
		}
	}
}

// A choice is one value of an input, as it was made.
type choice struct {
	bounds arith.Range
	value  int64
}

func (g *Generator) listNext(builds int) bool {
	e := &g.tiny
	for len(e.waiting) > 0 && !e.gaveUp && !g.counts.Empty() && e.built < builds {
		e.built++
		n := heap.Pop(&e.waiting).(ranking)
		in, choices, err := g.buildRanked(n.raised)
		tooMany := len(choices) >= maxTinyValues || e.misses == maxMisses || len(e.waiting) > maxWaiting
		e.gaveUp = tooMany || errors.Is(err, errTooLong) || limit.Reached(err)
		if !e.gaveUp {
			e.branch(n, choices)
		}
		if err == nil {
			e.listed = append(e.listed, in)
			e.builds = append(e.builds, e.built)
			e.misses = 0
			return true
		}
		e.misses++
		g.obstacle = err
	}
	return false
}

// buildRanked returns the input in which some values have the given ranks, and all others rank 0.
func (g *Generator) buildRanked(raised []rank) (in *Input, choices []choice, err error) {
	next := func(_ int, bounds arith.Range) int64 {
		v := bounds.Clamp(0)
		if len(raised) > 0 && raised[0].position == len(choices) {
			v, _ = ranked(bounds, raised[0].rank)
			raised = raised[1:]
		}
		choices = append(choices, choice{bounds, v})
		return v
	}
	var cases []*oneCase
	for range min(next(0, g.counts), maxValues) {
		c, err := g.build(func(field) func(int, arith.Range) int64 { return next }, true)
		if err != nil {
			return nil, choices, err
		}
		cases = append(cases, c)
	}
	in = g.assemble(cases)
	if in == nil {
		return nil, choices, errTooLong
	}
	return in, choices, nil
}

func (e *enumerator) branch(n ranking, choices []choice) {
	last := rank{position: -1}
	if len(n.raised) > 0 {
		last = n.raised[len(n.raised)-1]
	}
	for position := max(last.position, 0); position < len(choices); position++ {
		old := choices[position]
		kept := n.raised
		next := rank{position, 1}
		if position == last.position {
			kept = kept[:len(kept)-1]
			next.rank = last.rank + 1
		}
		if v, ok := ranked(old.bounds, next.rank); ok {
			simplest := old.bounds.Clamp(0)
			growth := arith.Distance(v, simplest) - arith.Distance(old.value, simplest)
			heap.Push(&e.waiting, ranking{n.size + growth, append(slices.Clip(kept), next)})
		}
	}
}

// ranked returns the legal value with the given rank, in the order 0, 1, -1, 2, ...
// around the simplest, and whether there is one.
func ranked(bounds arith.Range, rank uint64) (int64, bool) {
	center := bounds.Clamp(0)
	above, below := arith.Distance(bounds.Hi, center), arith.Distance(bounds.Lo, center)
	paired := min(above, below)
	switch {
	case rank <= 2*paired && rank%2 == 1:
		return center + int64(rank/2+1), true
	case rank <= 2*paired:
		return center - int64(rank/2), true
	case above > below:
		return center + int64(rank-paired), rank-paired <= above
	}
	return center - int64(rank-paired), rank-paired <= below
}

// rankings is a heap by size, and then by the ranks in dictionary order, which puts
// shorter arrays first.
type rankings []ranking

func (h rankings) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(h[i].size, h[j].size), slices.CompareFunc(h[i].raised, h[j].raised, func(a, b rank) int {
		return cmp.Or(b.position-a.position, cmp.Compare(a.rank, b.rank))
	})) < 0
}

func (h rankings) Len() int      { return len(h) }
func (h rankings) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h *rankings) Push(n any)   { *h = append(*h, n.(ranking)) }

func (h *rankings) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
