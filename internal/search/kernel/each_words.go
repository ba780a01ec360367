package kernel

import (
	"math"
	"math/bits"

	"github.com/hopline/hopline/internal/base/limit"
)

const wordSize = 64

// A wordSearch is up to 64 breadth-first searches at once. Each node has a word with a bit for each search, so an edge
// is tried once for all that reach it at the same level. That is never more tries than they would make apart.
type wordSearch struct {
	*Graph
	meter   *limit.Meter
	surveys []*Survey // by bit
	rows    [wordSize][]int32

	seen  []uint64 // by node: the searches that have reached it
	fresh []uint64 // by node: those that reach it at the next level
	next  []int32  // the nodes with a fresh bit
	front []wordAt
}

type wordAt struct {
	node     int32
	searches uint64
}

// groupNear splits the indexes of starts into words of starts that are near one another. Those
// reach any node at few different levels, and that is how many times its edges are tried.
func (g *Graph) groupNear(m *limit.Meter, starts []int32) (words [][]int32) {
	waiting := limit.Make[int32](m, g.Size()) // by node: 1 + its index in starts, until it is in a word
	visited := limit.Make[int32](m, g.Size()) // by node: 1 + the last word whose search met it
	queue := limit.Make[int32](m, g.Size())
	defer m.Release(3 * 4 * g.Size())
	for i, start := range starts {
		waiting[start] = int32(i + 1)
	}

	var word []int32
	for i, start := range starts {
		if waiting[start] == 0 {
			continue
		}
		mark := int32(len(words) + 1)
		visited[start] = mark
		queue = append(queue[:0], start)
		isLastWord := len(starts)-len(words)*wordSize <= wordSize
		if isLastWord { // which needs no choosing
			word = append(word, int32(i))
			continue
		}
		for done := 0; done < len(queue) && len(word) < wordSize; done++ {
			node := queue[done]
			if waiting[node] != 0 {
				word = append(word, waiting[node]-1)
				waiting[node] = 0
			}
			m.Tick(len(g.edgesOf(node)) + 1)
			for _, e := range g.edgesOf(node) {
				if visited[e.to] != mark {
					visited[e.to] = mark
					queue = append(queue, e.to)
				}
			}
		}
		if len(word) == wordSize {
			words = append(words, word)
			word = nil
		}
	}
	if word != nil {
		words = append(words, word)
	}
	return words
}

// newWordSearch prepares the searches from the starts whose indexes are in word.
func newWordSearch(m *limit.Meter, g *Graph, starts []int32, surveys []Survey, word []int32) *wordSearch {
	n := g.Size()
	s := &wordSearch{Graph: g, meter: m}
	s.seen = limit.Make[uint64](m, n)
	s.fresh = limit.Make[uint64](m, n)
	s.front = limit.Make[wordAt](m, n)
	s.next = limit.Make[int32](m, n+1)[:0] // a node is written before it is known to be new
	for bit, i := range word {
		s.surveys = append(s.surveys, &surveys[i])
		s.rows[bit] = surveys[i].Narrow
		s.fresh[starts[i]] = 1 << bit
		s.next = append(s.next, starts[i])
	}
	return s
}

func (s *wordSearch) run(within uint64) {
	price := uint64(s.prices.Hi)
	for cost := uint64(0); cost <= within && len(s.next) > 0; cost += price {
		s.arrive(int32(cost))
		s.spread()
	}
	s.countUnreached()
}

// arrive makes the next level the front, and notes its cost.
func (s *wordSearch) arrive(cost int32) {
	s.front = s.front[:len(s.next)]
	var advancing uint64
	for i, node := range s.next {
		searches := s.fresh[node]
		s.fresh[node] = 0
		s.seen[node] |= searches
		s.front[i] = wordAt{node, searches}
		advancing |= searches
	}
	for ; advancing != 0; advancing &= advancing - 1 {
		s.surveys[bits.TrailingZeros64(advancing)].Farthest = int64(cost)
	}
	if s.rows[0] == nil {
		return
	}
	for _, at := range s.front {
		for left := at.searches; left != 0; left &= left - 1 {
			s.rows[bits.TrailingZeros64(left)%wordSize][at.node] = cost
		}
	}
}

// spread finds the next level, without a branch on the edges.
func (s *wordSearch) spread() {
	seen := s.seen
	fresh := s.fresh[:len(seen)]
	next := s.next[:cap(s.next)]
	count := 0
	tried := 0
	for _, at := range s.front {
		edges := s.edgesOf(at.node)
		for _, e := range edges {
			before := fresh[e.to]
			after := before | at.searches&^seen[e.to]
			fresh[e.to] = after
			next[count] = e.to
			count += int(isNonzero(after) - isNonzero(before))
		}
		tried += len(edges) + 1
	}
	s.next = next[:count]
	s.meter.Tick(tried)
}

func isNonzero(word uint64) uint64 { return (word | -word) >> (wordSize - 1) }

// countUnreached sets how many nodes each search has reached, and marks the others in its row.
func (s *wordSearch) countUnreached() {
	all := uint64(math.MaxUint64) >> (wordSize - len(s.surveys))
	keepsCosts := s.rows[0] != nil
	var missed [wordSize]int64
	var missedByAll int64
	for node, searches := range s.seen {
		if searches == 0 && !keepsCosts {
			missedByAll++
			continue
		}
		for left := all &^ searches; left != 0; left &= left - 1 {
			bit := bits.TrailingZeros64(left) % wordSize
			missed[bit]++
			if keepsCosts {
				s.rows[bit][node] = -1
			}
		}
	}
	for bit, survey := range s.surveys {
		survey.Reached = s.Size() - missedByAll - missed[bit]
	}
	s.meter.Tick(len(s.seen))
}
