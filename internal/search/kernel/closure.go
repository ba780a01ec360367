package kernel

import (
	"math/bits"
	"runtime"
	"sync/atomic"

	"github.com/hopline/hopline/internal/base/limit"
	"github.com/hopline/hopline/internal/base/parallel"
)

// This file finds what every node reaches. A component reaches its own nodes and all that its targets do, and those
// come before it, so one pass of ORs over sets of nodes is enough: O(e n/64) time. The sets are cut into bands of
// nodes, which are independent of one another. Counting therefore needs only one band at a time on each core.

// BandSize is how many nodes a band has: the bits of one cache line.
const BandSize = 512

type bandSet [BandSize / wordSize]uint64

func (c *Components) bands() int { return (len(c.nodes) + BandSize - 1) / BandSize }

// firstReaching returns the first component with a node in a band. None before it reaches the band.
func (c *Components) firstReaching(band int) int32 { return c.of[c.nodes[band*BandSize]] }

// fillBand sets what of a band each component reaches, from firstReaching on.
func (c *Components) fillBand(m *limit.Meter, band int, sets []bandSet) {
	first := c.firstReaching(band)
	lo := int32(band * BandSize)
	for source := first; source < c.count(); source++ {
		var set bandSet
		for place := max(c.firstNode[source], lo); place < min(c.firstNode[source+1], lo+BandSize); place++ {
			bitset(set[:]).add(int(place - lo))
		}
		targets := c.targets[c.firstTarget[source]:c.firstTarget[source+1]]
		m.Tick(len(targets) + 1)
		for _, target := range targets {
			if target >= first { // the ORs are written out, since a loop or a call for eight words is slower
				other := &sets[target-first]
				set[0], set[1], set[2], set[3] = set[0]|other[0], set[1]|other[1], set[2]|other[2], set[3]|other[3]
				set[4], set[5], set[6], set[7] = set[4]|other[4], set[5]|other[5], set[6]|other[6], set[7]|other[7]
			}
		}
		sets[source-first] = set
	}
}

// CountReached returns how many nodes each node reaches, with itself, in O(n) memory for each core.
func (c *Components) CountReached(m *limit.Meter) []int32 {
	totals := limit.Make[atomic.Int32](m, int64(c.count()))
	defer limit.Free(m, totals)
	jobs := min(c.bands(), runtime.GOMAXPROCS(0))
	parallel.Metered(m, jobs, func(job int, m *limit.Meter) {
		sets := limit.Make[bandSet](m, int64(c.count()))
		for band := job; band < c.bands(); band += jobs {
			c.fillBand(m, band, sets)
			reaching := totals[c.firstReaching(band):]
			for i := range reaching {
				if size := sets[i].size(); size > 0 {
					reaching[i].Add(size)
				}
			}
		}
	})
	counts := limit.Make[int32](m, int64(len(c.of)))
	for node, component := range c.of {
		counts[node] = totals[component].Load()
	}
	return counts
}

func (s *bandSet) size() (size int32) {
	for _, word := range s {
		size += int32(bits.OnesCount64(word))
	}
	return size
}

// A Closure knows which nodes each node reaches.
type Closure struct {
	components *Components
	sets       [][]bandSet // by band, and then by component from firstReaching on
}

// ClosureBytes bounds the memory of a Closure.
func (c *Components) ClosureBytes() int64 { return int64(c.bands()) * int64(c.count()) * BandSize / 8 }

// Closure keeps every band.
func (c *Components) Closure(m *limit.Meter) *Closure {
	sets := make([][]bandSet, c.bands())
	for band := range sets {
		sets[band] = limit.Make[bandSet](m, int64(c.count()-c.firstReaching(band)))
	}
	parallel.Metered(m, len(sets), func(band int, m *limit.Meter) { c.fillBand(m, band, sets[band]) })
	return &Closure{c, sets}
}

// Fill takes a 0 for each node, and puts 1 for those that a route leads to from one.
func (cl *Closure) Fill(flags []uint8, from int32) {
	c := cl.components
	for band, sets := range cl.sets {
		i := c.of[from] - c.firstReaching(band)
		if i < 0 {
			continue
		}
		set := &sets[i]
		for place, node := range c.nodes[band*BandSize : min((band+1)*BandSize, len(c.nodes))] {
			flags[node] = uint8(set[uint(place)%BandSize/wordSize] >> (uint(place) % wordSize) & 1)
		}
	}
}
