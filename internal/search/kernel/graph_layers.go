package kernel

import "github.com/hopline/hopline/internal/base/limit"

// Layers makes each node of a Graph stand for several, one in each state, that share its edges. A search then
// knows state s of node v as v*states + s. The low bits of an edge's price are its kind, which decides
// what the edge does to a state.
type Layers struct {
	states   uint32
	kindBits uint
	changes  []stateChange // by state, and then by kind
	dearest  uint32        // of their prices
}

// A stateChange is what one kind of edge does to one state.
type stateChange struct {
	next  int32  // 1 + the state after it, or 0 if the edge may not be taken
	price uint32 // besides the edge's own
}

// NewLayers returns layers in which no edge may be taken.
func NewLayers(m *limit.Meter, states int64, kindBits int) *Layers {
	return &Layers{states: uint32(states), kindBits: uint(kindBits), changes: limit.Make[stateChange](m, states<<kindBits)}
}

// Allow lets the edges of a kind lead from one state to another, at a price besides their own.
func (l *Layers) Allow(state, kind, next int64, price uint32) {
	l.changes[state<<l.kindBits+kind] = stateChange{int32(next + 1), price}
	l.dearest = max(l.dearest, price)
}

// SetLayers gives a graph states. It can then be searched only by Run, for a least sum.
func (g *Graph) SetLayers(l *Layers) { g.layers = l }

// nodes returns how many nodes a search can meet.
func (g *Graph) nodes() int64 {
	if g.layers == nil {
		return g.Size()
	}
	return g.Size() * int64(g.layers.states)
}

// dearest bounds the price of an edge.
func (g *Graph) dearest() int64 {
	if g.layers == nil {
		return g.prices.Hi
	}
	return g.prices.Hi>>g.layers.kindBits + int64(g.layers.dearest)
}

// relaxLayered tries the edges of a node with a state.
func (s *GraphSearch) relaxLayered(node int32, cost uint64, waiting *radixHeap) {
	states, kindBits := s.layers.states, s.layers.kindBits%32
	changes := s.layers.changes[uint32(node)%states<<kindBits:][:1<<kindBits]
	edges := s.edgesOf(int32(uint32(node) / states))
	costs := s.costs
	s.meter.Tick(len(edges) + 1)
	for _, e := range edges {
		change := changes[int(e.price)&(len(changes)-1)]
		if change.next == 0 {
			continue
		}
		to := e.to*int32(states) + change.next - 1
		if next := cost + uint64(e.price>>kindBits) + uint64(change.price); next < costs[to]-1 && next <= s.within {
			waiting.lower(costs[to]-1, next, to)
			costs[to] = next + 1
			s.link(to, node)
		}
	}
}
