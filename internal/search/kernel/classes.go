package kernel

import (
	"math/bits"

	"github.com/hopline/hopline/internal/base/array"
	"github.com/hopline/hopline/internal/base/lanes"
	"github.com/hopline/hopline/internal/base/limit"
)

// smallClass is the size below which a class is cheaper to sweep once for each
// of its cells than to group.
const smallClass = 32

// classes is the scratch memory for sweeping a wide level.
type classes struct {
	meter    *limit.Meter
	n        int     // the number of cells
	ends     []int32 // by stride: where its group ends in residues
	residues []int32
	before   bitset   // seen, before this level
	pattern  bitset   // one period of a stride's residues, and 64 bits more
	block    []uint64 // the pattern over a whole number of periods
}

// minBlock is enough words to keep the loop over them from being all overhead.
const minBlock = 64

func newClasses(m *limit.Meter, n int) *classes {
	widest := int64(n / smallClass)
	return &classes{
		meter:   m,
		n:       n,
		ends:    limit.Make[int32](m, widest+2),
		before:  limit.Make[uint64](m, int64(n/64+1)),
		pattern: limit.Make[uint64](m, widest/64+3),
		block:   limit.Make[uint64](m, int64(n/64+1)),
	}
}

// sweepClasses marks all that level reaches, and appends the new cells to queue. If there is a goal
// and one of the first of them jumps to it, the search needs no others, and they are left out.
func sweepClasses[T array.Element](c *classes, strides []T, level []int32, seen bitset, queue []int32, goal int) []int32 {
	const firstCells = 1 << 13
	copy(c.before, seen)
	groupByStride(c, strides, level, seen)
	for d := 1; d <= c.n/smallClass; d++ {
		if group := c.residues[c.ends[d-1]:c.ends[d]]; len(group) > 0 {
			c.markStride(seen, group, d)
		}
	}
	seen[len(seen)-1] &= 1<<(c.n%64) - 1 // a pattern runs on past the last cell
	start := len(queue)
	for i, word := range seen {
		if goal >= 0 && len(queue)-start >= firstCells {
			if JumpsTo(strides, queue[start:], goal) >= 0 {
				break
			}
			goal = -1
		}
		for fresh := word &^ c.before[i]; fresh != 0; fresh &= fresh - 1 {
			queue = append(queue, int32(64*i+bits.TrailingZeros64(fresh)))
		}
	}
	return queue
}

// groupByStride fills in ends and residues by a counting sort. It leaves out the small classes, and marks them at once.
func groupByStride[T array.Element](c *classes, strides []T, level []int32, seen bitset) {
	clear(c.ends)
	widest := c.n / smallClass
	for _, x := range level {
		if d := strideAt(strides, int(x)); d <= widest {
			c.ends[d+1]++
		} else {
			c.markBits(seen, int(x%int32(d)), d)
		}
	}
	for d := 1; d < len(c.ends); d++ {
		c.ends[d] += c.ends[d-1]
	}
	c.residues = limit.Grow(c.meter, c.residues[:0], len(level))[:len(level)]
	for _, x := range level {
		if d := strideAt(strides, int(x)); d <= widest {
			c.residues[c.ends[d]] = x % int32(d)
			c.ends[d]++
		}
	}
}

// markStride marks the classes of one stride: bit by bit if they are few, or
// else as one periodic pattern, a word at a time.
func (c *classes) markStride(seen bitset, residues []int32, d int) {
	// Measured, in units of ORing one word.
	const (
		bitCost       = 3
		blockWordCost = 4
	)
	clear(c.pattern[:d/64+3])
	distinct := residues[:0]
	for _, r := range residues {
		distinct = c.pattern.visit(int(r), distinct)
	}
	period := d >> min(bits.TrailingZeros(uint(d)), 6) // in words: d / gcd(d, 64)
	periods := (minBlock + period - 1) / period
	block := c.block[:min(periods*period, len(seen))]

	byBits := bitCost * int64(len(distinct)) * int64(c.n/d)
	byWords := int64(len(seen) + blockWordCost*len(block))
	if byBits < byWords {
		for _, r := range distinct {
			c.markBits(seen, int(r), d)
		}
		return
	}
	for _, r := range distinct {
		for i := int(r) + d; i < d+64; i += d {
			c.pattern.add(i)
		}
	}
	c.pattern.repeat(block, uint(d))
	for rest := seen; len(rest) > 0; rest = rest[min(len(block), len(rest)):] {
		lanes.Or(rest[:min(len(block), len(rest))], block)
	}
	c.meter.Tick(len(seen))
}

// markBits marks one class.
func (c *classes) markBits(seen bitset, residue, d int) {
	n := c.n
	for y := residue; y < n; y += d {
		seen.add(y)
	}
	c.meter.Tick(c.n / d)
}
