package testgen

import (
	"cmp"
	"container/heap"
	"errors"
	"slices"

	"github.com/hopline/hopline/internal/base/arith"
	"github.com/hopline/hopline/internal/base/limit"
)

const (
	// maxTinyValues is the longest input whose every value is worth varying.
	maxTinyValues = 500
	// maxMisses is how many illegal inputs in a row end the enumeration.
	maxMisses = 20_000
	// maxWaiting bounds the enumeration's memory.
	maxWaiting = 1 << 20
)

// An enumerator lists every legal input in order of Size, by a best-first walk
// of a tree. An input is the rank of each value among its legal ones, simplest
// first. Its children raise one rank by one, at or after its last raised
// position. Earlier values fix later bounds, so each input has just one parent.
type enumerator struct {
	waiting nodes
	listed  []*Input
	gaveUp  bool
}

type node struct {
	size   uint64
	raised []rank // in order of position
}

type rank struct {
	position int
	rank     uint64
}

// Tiny yields the legal inputs in order of Size, from the start each time.
func (g *Generator) Tiny(yield func(*Input) bool) {
	for i := 0; (i < len(g.tiny.listed) || g.listNext()) && yield(g.tiny.listed[i]); i++ {
	}
}

func (g *Generator) listNext() bool {
	e := &g.tiny
	for misses := 0; len(e.waiting) > 0 && !e.gaveUp; misses++ {
		n := heap.Pop(&e.waiting).(node)
		position, raised := -1, n.raised
		in, reads, err := g.build(func(s spot, _ int) int64 {
			if position++; len(raised) == 0 || raised[0].position != position {
				return 0
			}
			v, _ := ranked(s, raised[0].rank)
			raised = raised[1:]
			return v
		})
		e.gaveUp = position >= maxTinyValues || misses == maxMisses || len(e.waiting) > maxWaiting || errors.Is(err, errTooLong) || limit.Reached(err)
		if !e.gaveUp {
			e.branch(n, reads)
		}
		if err == nil {
			e.listed = append(e.listed, in)
			return true
		}
	}
	return false
}

func (e *enumerator) branch(n node, reads []read) {
	last, position := rank{position: -1}, -1
	if len(n.raised) > 0 {
		last = n.raised[len(n.raised)-1]
	}
	for _, r := range reads {
		for _, old := range r.values {
			if position++; position < last.position {
				continue
			}
			kept, next := n.raised, rank{position, 1}
			if position == last.position {
				kept, next.rank = kept[:len(kept)-1], last.rank+1
			}
			if v, ok := ranked(r.spot, next.rank); ok {
				growth := arith.Distance(v, r.simplest()) - arith.Distance(old, r.simplest())
				heap.Push(&e.waiting, node{n.size + growth, append(slices.Clip(kept), next)})
			}
		}
	}
}

// ranked returns the legal value with the given rank, in the order 0, 1, -1, 2, ...
// around the simplest, and whether there is one.
func ranked(s spot, rank uint64) (int64, bool) {
	center := s.simplest()
	above, below := arith.Distance(s.bounds.Hi, center), arith.Distance(s.bounds.Lo, center)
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

// nodes is a heap by size, and then by the ranks in dictionary order, which puts
// shorter arrays first.
type nodes []node

func (h nodes) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(h[i].size, h[j].size), slices.CompareFunc(h[i].raised, h[j].raised, func(a, b rank) int {
		return cmp.Or(b.position-a.position, cmp.Compare(a.rank, b.rank))
	})) < 0
}

func (h nodes) Len() int      { return len(h) }
func (h nodes) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h *nodes) Push(n any)   { *h = append(*h, n.(node)) }

func (h *nodes) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
